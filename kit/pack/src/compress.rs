//! Brotli copies. At the best quality it is too slow to do for each request, and a sixth smaller than gzip.

use std::path::Path;
use std::{fs, io};

use brotli::enc::BrotliEncoderParams;
use brotli::{BrotliCompress, BrotliDecompress};

const NOT_COMPRESSED_ALREADY: [&str; 5] = ["wasm", "js", "css", "html", "svg"];

/// Writes `<name>.br` beside each file under `folder`. `cache` keeps the last copy of each, as making one takes seconds.
pub fn precompress(folder: &Path, cache: &Path) -> io::Result<()> {
    fs::create_dir_all(cache)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, cached) = (entry.path(), cache.join(entry.file_name()));
        if path.is_dir() {
            precompress(&path, &cached)?;
        } else if path.extension().is_some_and(|kind| NOT_COMPRESSED_ALREADY.iter().any(|it| kind == *it)) {
            let packed = compressed(&fs::read(&path)?, &cached.with_added_extension("br"))?;
            fs::write(path.with_added_extension("br"), packed)?;
        }
    }
    Ok(())
}

fn compressed(mut plain: &[u8], cached: &Path) -> io::Result<Vec<u8>> {
    let (last, mut unpacked) = (fs::read(cached).unwrap_or_default(), Vec::new());
    if BrotliDecompress(&mut last.as_slice(), &mut unpacked).is_ok() && unpacked == plain {
        return Ok(last);
    }
    let mut packed = Vec::new();
    BrotliCompress(&mut plain, &mut packed, &BrotliEncoderParams { quality: 11, ..BrotliEncoderParams::default() })?;
    fs::write(cached, &packed)?;
    Ok(packed)
}
