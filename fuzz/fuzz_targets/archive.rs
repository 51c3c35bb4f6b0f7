#![no_main]

use std::io::Write;

use go_record::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    igo_fuzz::check(bytes, Format::Archive);
    // A changed gzip fails its checksum, so what lies inside one is reached this way.
    let mut gzip = flate2::write::GzEncoder::new(vec![], flate2::Compression::none());
    gzip.write_all(bytes).unwrap();
    igo_fuzz::check(&gzip.finish().unwrap(), Format::Archive);
});
