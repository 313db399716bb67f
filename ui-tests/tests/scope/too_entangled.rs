use toolgate::{scope, tool};

macro_rules! tools {
    ($($name:ident: $gate:expr;)*) => {$(
        /// Does one thing.
        #[tool(when = $gate)]
        pub struct $name {}
    )*};
}

tools! {
    Tool0: f15 && !f37 && !f34; Tool1: f40 && !f37 && !f4; Tool2: !f35 && !f14 && !f12;
    Tool3: f40 && !f9 && f14; Tool4: f42 && !f4 && f10; Tool5: !f17 && !f30 && !f38;
    Tool6: f46 && !f36 && f28; Tool7: f2 && !f8 && !f31; Tool8: !f40 && !f19 && !f26;
    Tool9: f37 && !f14 && f21; Tool10: f44 && f20 && !f34; Tool11: !f18 && !f7 && f4;
    Tool12: f22 && f4 && !f26; Tool13: f27 && f26 && !f7; Tool14: !f45 && f37 && f21;
    Tool15: f19 && f0 && f4; Tool16: !f26 && f18 && f39; Tool17: f21 && !f20 && !f23;
    Tool18: f29 && !f33 && !f24; Tool19: f40 && !f46 && !f45; Tool20: !f16 && f33 && !f19;
    Tool21: !f37 && f20 && f1; Tool22: !f40 && !f21 && !f29; Tool23: f47 && f31 && !f1;
    Tool24: !f16 && !f40 && f29; Tool25: !f23 && !f11 && !f20; Tool26: f24 && !f6 && f1;
    Tool27: !f41 && f17 && !f15; Tool28: f41 && !f44 && !f6; Tool29: f43 && f14 && !f28;
    Tool30: !f47 && !f41 && f13; Tool31: f7 && !f2 && f33; Tool32: f17 && !f21 && f41;
    Tool33: !f26 && !f18 && !f33; Tool34: !f40 && !f26 && f18; Tool35: f26 && !f9 && !f12;
    Tool36: f35 && !f45 && !f14; Tool37: f34 && !f21 && f14; Tool38: f15 && !f2 && f44;
    Tool39: f0 && f30 && !f47; Tool40: !f15 && f42 && f1; Tool41: !f21 && f8 && !f16;
    Tool42: f14 && f12 && f7; Tool43: !f17 && !f8 && f0; Tool44: !f17 && f15 && !f39;
    Tool45: f20 && f0 && f3; Tool46: f3 && f4 && !f30; Tool47: !f20 && !f10 && !f4;
    Tool48: !f37 && f19 && !f23; Tool49: f27 && !f7 && f8; Tool50: !f36 && !f11 && !f2;
    Tool51: !f40 && f2 && !f39; Tool52: !f40 && !f31 && !f44; Tool53: f29 && !f1 && f15;
    Tool54: f27 && !f14 && !f8; Tool55: !f35 && f16 && !f7; Tool56: !f42 && f6 && f46;
    Tool57: !f30 && f9 && f15; Tool58: !f36 && f6 && f42; Tool59: f21 && !f7 && !f1;
    Tool60: f37 && f19 && f5; Tool61: f35 && !f47 && f6; Tool62: f4 && !f15 && !f11;
    Tool63: !f16 && !f23 && !f38; Tool64: f5 && !f24 && f32; Tool65: !f26 && f44 && !f36;
    Tool66: !f9 && !f10 && !f6; Tool67: f37 && !f46 && f11; Tool68: !f9 && f37 && !f32;
    Tool69: !f42 && f45 && !f26; Tool70: !f1 && f17 && f30; Tool71: !f36 && !f23 && f15;
    Tool72: f26 && !f44 && f30; Tool73: !f30 && f46 && !f4; Tool74: f14 && f15 && !f41;
    Tool75: f15 && f12 && f16; Tool76: !f16 && f10 && !f2; Tool77: f5 && !f46 && !f7;
    Tool78: !f2 && f22 && f28; Tool79: !f21 && f27 && f24; Tool80: !f41 && !f37 && f47;
    Tool81: !f34 && f20 && !f7; Tool82: !f7 && f28 && !f33; Tool83: !f43 && !f23 && f28;
    Tool84: f21 && !f43 && !f36; Tool85: f3 && f45 && f18; Tool86: f23 && f41 && f29;
    Tool87: !f21 && !f41 && f46; Tool88: f29 && f30 && f19; Tool89: !f45 && !f11 && f35;
    Tool90: f17 && f24 && !f3; Tool91: !f32 && !f17 && !f15; Tool92: !f28 && !f34 && f4;
    Tool93: f9 && f17 && f37; Tool94: !f11 && !f44 && f12; Tool95: !f37 && f38 && f9;
    Tool96: !f36 && !f11 && !f12; Tool97: !f1 && !f28 && !f26; Tool98: !f40 && !f31 && f33;
    Tool99: f38 && f12 && f46; Tool100: !f31 && f11 && f33; Tool101: !f33 && f13 && !f2;
    Tool102: !f42 && f9 && f8; Tool103: f1 && f23 && !f39; Tool104: !f34 && !f1 && !f21;
    Tool105: f44 && f8 && !f5; Tool106: !f13 && f4 && !f12; Tool107: !f20 && f6 && f2;
    Tool108: !f45 && !f10 && f25; Tool109: !f34 && !f27 && f13; Tool110: !f29 && f44 && !f25;
    Tool111: !f2 && !f46 && !f16; Tool112: !f33 && f23 && f38; Tool113: f13 && !f16 && f23;
    Tool114: f10 && !f13 && f1; Tool115: f40 && f1 && !f8; Tool116: f31 && !f11 && !f3;
    Tool117: f20 && f26 && !f2; Tool118: f2 && f25 && f31; Tool119: f6 && f24 && !f30;
    Tool120: f39 && f7 && !f22; Tool121: !f17 && f29 && !f19; Tool122: !f1 && !f21 && f40;
    Tool123: f3 && f43 && f27; Tool124: f1 && f43 && f5; Tool125: !f30 && f3 && !f12;
    Tool126: f21 && !f30 && !f22; Tool127: f38 && !f40 && f25; Tool128: !f26 && !f7 && !f32;
    Tool129: !f11 && !f47 && f46; Tool130: f23 && !f26 && !f28; Tool131: !f22 && !f17 && f10;
    Tool132: f9 && !f10 && f45; Tool133: f44 && !f43 && f42; Tool134: f38 && !f41 && !f3;
    Tool135: !f46 && f41 && f21; Tool136: !f12 && !f25 && f6; Tool137: f28 && f5 && f41;
    Tool138: f9 && f41 && f37; Tool139: !f18 && !f13 && f14; Tool140: f29 && f11 && f39;
    Tool141: f38 && !f1 && f6; Tool142: f6 && f29 && !f25; Tool143: !f42 && !f44 && f22;
    Tool144: !f18 && f38 && f28; Tool145: !f34 && f0 && !f29; Tool146: f22 && !f12 && !f31;
    Tool147: f41 && f4 && !f38; Tool148: !f3 && !f21 && f15; Tool149: f16 && f13 && f20;
    Tool150: !f47 && !f39 && f29; Tool151: !f39 && !f26 && f30; Tool152: f18 && f1 && f11;
    Tool153: f18 && !f32 && f33; Tool154: !f12 && !f47 && !f13; Tool155: f2 && !f22 && f29;
    Tool156: !f6 && !f28 && f19; Tool157: !f13 && !f9 && !f31; Tool158: !f10 && !f27 && f19;
    Tool159: !f23 && !f18 && !f1; Tool160: f19 && f47 && f15; Tool161: f40 && f33 && f9;
    Tool162: !f0 && !f13 && f29; Tool163: f31 && !f11 && !f15; Tool164: f21 && !f3 && !f38;
    Tool165: !f16 && !f15 && !f43; Tool166: !f21 && f2 && f1; Tool167: !f36 && !f15 && f8;
    Tool168: f17 && f1 && !f10; Tool169: !f41 && !f3 && !f29; Tool170: !f33 && f40 && f10;
    Tool171: f43 && !f8 && !f35; Tool172: !f28 && !f29 && !f17; Tool173: !f33 && f9 && f36;
    Tool174: !f26 && !f31 && f14; Tool175: f20 && !f36 && f38; Tool176: !f17 && f45 && !f6;
    Tool177: !f2 && f32 && !f31; Tool178: !f22 && !f11 && !f41; Tool179: f3 && !f17 && !f13;
    Tool180: !f39 && f25 && f35; Tool181: !f26 && f16 && f5; Tool182: f47 && f5 && f44;
    Tool183: !f18 && !f44 && !f4; Tool184: f29 && f17 && f18; Tool185: f31 && f10 && !f9;
    Tool186: f43 && f25 && !f41; Tool187: f3 && !f11 && f40; Tool188: f41 && f8 && f9;
    Tool189: !f24 && f6 && f27; Tool190: f17 && f6 && !f8; Tool191: f8 && f24 && f22;
    Tool192: f23 && f9 && !f30; Tool193: !f34 && !f31 && f6; Tool194: !f47 && !f22 && !f33;
    Tool195: f34 && !f19 && !f28; Tool196: f12 && !f38 && f18; Tool197: f20 && f17 && f12;
    Tool198: f26 && f39 && f11; Tool199: !f7 && !f25 && f36; Tool200: !f29 && !f34 && f37;
    Tool201: !f37 && !f38 && !f13; Tool202: !f40 && !f20 && !f37; Tool203: f18 && f19 && f17;
    Tool204: f46 && !f21 && !f41; Tool205: !f17 && !f28 && f8; Tool206: f39 && f33 && !f28;
    Tool207: !f27 && f35 && f39; Tool208: !f24 && f13 && f4; Tool209: !f35 && !f31 && !f7;
    Tool210: !f0 && !f19 && !f23; Tool211: f23 && !f41 && f43; Tool212: !f20 && f14 && f0;
    Tool213: !f8 && !f5 && !f13; Tool214: !f12 && !f1 && !f34; Tool215: !f46 && f13 && !f28;
    Tool216: !f14 && !f30 && f8; Tool217: f7 && !f11 && f38; Tool218: !f22 && f24 && !f0;
    Tool219: f17 && !f8 && !f24; Tool220: f27 && f18 && !f6; Tool221: f47 && !f20 && !f4;
    Tool222: !f27 && !f40 && f6; Tool223: !f20 && f12 && f41; Tool224: f41 && f33 && f1;
    Tool225: !f14 && !f30 && !f34; Tool226: f29 && f42 && !f33; Tool227: !f21 && !f37 && !f8;
    Tool228: f37 && !f46 && f47; Tool229: f46 && !f27 && f19; Tool230: f11 && !f6 && f29;
    Tool231: !f20 && !f11 && f2; Tool232: f24 && f43 && !f46; Tool233: f23 && !f24 && !f14;
    Tool234: !f22 && f16 && f3; Tool235: f14 && f19 && f28; Tool236: f30 && !f44 && f13;
    Tool237: !f11 && !f43 && f33; Tool238: !f40 && f19 && f28; Tool239: f34 && f29 && !f31;
}

scope! {
    pub Ops {
        f0: bool, f1: bool, f2: bool, f3: bool, f4: bool, f5: bool, f6: bool, f7: bool,
        f8: bool, f9: bool, f10: bool, f11: bool, f12: bool, f13: bool, f14: bool, f15: bool,
        f16: bool, f17: bool, f18: bool, f19: bool, f20: bool, f21: bool, f22: bool, f23: bool,
        f24: bool, f25: bool, f26: bool, f27: bool, f28: bool, f29: bool, f30: bool, f31: bool,
        f32: bool, f33: bool, f34: bool, f35: bool, f36: bool, f37: bool, f38: bool, f39: bool,
        f40: bool, f41: bool, f42: bool, f43: bool, f44: bool, f45: bool, f46: bool, f47: bool,
    }
    tools: [
        Tool0, Tool1, Tool2, Tool3, Tool4, Tool5, Tool6, Tool7, Tool8, Tool9, Tool10, Tool11,
        Tool12, Tool13, Tool14, Tool15, Tool16, Tool17, Tool18, Tool19, Tool20, Tool21, Tool22, Tool23,
        Tool24, Tool25, Tool26, Tool27, Tool28, Tool29, Tool30, Tool31, Tool32, Tool33, Tool34, Tool35,
        Tool36, Tool37, Tool38, Tool39, Tool40, Tool41, Tool42, Tool43, Tool44, Tool45, Tool46, Tool47,
        Tool48, Tool49, Tool50, Tool51, Tool52, Tool53, Tool54, Tool55, Tool56, Tool57, Tool58, Tool59,
        Tool60, Tool61, Tool62, Tool63, Tool64, Tool65, Tool66, Tool67, Tool68, Tool69, Tool70, Tool71,
        Tool72, Tool73, Tool74, Tool75, Tool76, Tool77, Tool78, Tool79, Tool80, Tool81, Tool82, Tool83,
        Tool84, Tool85, Tool86, Tool87, Tool88, Tool89, Tool90, Tool91, Tool92, Tool93, Tool94, Tool95,
        Tool96, Tool97, Tool98, Tool99, Tool100, Tool101, Tool102, Tool103, Tool104, Tool105, Tool106, Tool107,
        Tool108, Tool109, Tool110, Tool111, Tool112, Tool113, Tool114, Tool115, Tool116, Tool117, Tool118, Tool119,
        Tool120, Tool121, Tool122, Tool123, Tool124, Tool125, Tool126, Tool127, Tool128, Tool129, Tool130, Tool131,
        Tool132, Tool133, Tool134, Tool135, Tool136, Tool137, Tool138, Tool139, Tool140, Tool141, Tool142, Tool143,
        Tool144, Tool145, Tool146, Tool147, Tool148, Tool149, Tool150, Tool151, Tool152, Tool153, Tool154, Tool155,
        Tool156, Tool157, Tool158, Tool159, Tool160, Tool161, Tool162, Tool163, Tool164, Tool165, Tool166, Tool167,
        Tool168, Tool169, Tool170, Tool171, Tool172, Tool173, Tool174, Tool175, Tool176, Tool177, Tool178, Tool179,
        Tool180, Tool181, Tool182, Tool183, Tool184, Tool185, Tool186, Tool187, Tool188, Tool189, Tool190, Tool191,
        Tool192, Tool193, Tool194, Tool195, Tool196, Tool197, Tool198, Tool199, Tool200, Tool201, Tool202, Tool203,
        Tool204, Tool205, Tool206, Tool207, Tool208, Tool209, Tool210, Tool211, Tool212, Tool213, Tool214, Tool215,
        Tool216, Tool217, Tool218, Tool219, Tool220, Tool221, Tool222, Tool223, Tool224, Tool225, Tool226, Tool227,
        Tool228, Tool229, Tool230, Tool231, Tool232, Tool233, Tool234, Tool235, Tool236, Tool237, Tool238, Tool239,
    ];
    ceiling: 200;
}

fn main() {}
