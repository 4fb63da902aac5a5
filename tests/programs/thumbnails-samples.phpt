--TEST--
With no folder, the thumbnail example paints samples, and the corrupt one fails alone
--FILE--
<?php
require __DIR__ . '/support.inc';
$scratch = scratch_folder();
putenv("TMPDIR=$scratch");
run_thumbnails();

$sizes = array_map(fn($file) => getimagesize($file)[3], files_in(files_in($scratch)[0] . '/thumbnails'));
print_r(array_count_values($sizes));
?>
--EXPECTF--
Painted 24 sample images and a corrupt one in %s
[##############################] 25 of 25 in %f s on %d threads
Failed: corrupt.jpg: not a JPEG, PNG or WebP image
Saved 24 thumbnails in %s/thumbnails
status 0
Array
(
    [width="320" height="240"] => 24
)
