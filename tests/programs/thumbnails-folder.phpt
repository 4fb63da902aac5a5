--TEST--
The thumbnail example copes with a folder as people really keep one
--FILE--
<?php
require __DIR__ . '/support.inc';
chdir(scratch_folder());
run_thumbnails('missing');
run_thumbnails('.');

$image = imagecreatetruecolor(640, 320);
imagealphablending($image, false);
imagesavealpha($image, true);
imagefilledrectangle($image, 0, 0, 319, 319, 0x7fffffff);
imagepng($image, 'logo.png');
imagewebp($image, 'logo.webp');
imagepng($image, 'really a png.jpg');
imagepng(imagecreatetruecolor(2000, 1), 'line.png');
imagejpeg($image, 'IMG_1.JPG');

$jpeg = file_get_contents('IMG_1.JPG');
$exif = "Exif\0\0MM\0*" . pack('NnnnNnnN', 8, 1, 0x112, 3, 1, 6, 0, 0);
file_put_contents('portrait.jpeg', "\xff\xd8\xff\xe1" . pack('n', strlen($exif) + 2) . $exif . substr($jpeg, 2));
file_put_contents('truncated.jpg', substr($jpeg, 0, -500));
file_put_contents('padded.jfif', substr_replace($jpeg, "\0\0", 20, 0));
file_put_contents('padded and truncated.jpg', substr(substr_replace($jpeg, "\0\0", 20, 0), 0, -500));
$profile = "iCCPname\0\0" . gzcompress(str_repeat('x', 200));
$chunk = pack('N', strlen($profile) - 4) . $profile . pack('N', crc32($profile));
file_put_contents('profile.png', substr_replace(file_get_contents('logo.png'), $chunk, 33, 0));
mkdir('album.jpg');
file_put_contents('._logo.png', 'metadata');
file_put_contents('notes.txt', 'no image');
run_thumbnails('.');

foreach (files_in('thumbnails') as $file) {
    $thumbnail = imagecreatefromstring(file_get_contents($file));
    $corner = imagecolorat($thumbnail, 0, 0);
    $look = $corner >> 24 === 127 ? 'clear' : (($corner & 0xff) > 200 ? 'white' : 'black');
    echo $file, ' ', imagesx($thumbnail), 'x', imagesy($thumbnail), " $look\n";
}
?>
--EXPECTF--
missing is not a folder that can be read
status 2
. has no JPEG, PNG or WebP images
status 2
[##############################] 10 of 10 in %f s on %d threads
Failed: padded and truncated.jpg: %s
Failed: truncated.jpg: %s
Saved 8 thumbnails in ./thumbnails
status 1
thumbnails/IMG_1.JPG 320x160 white
thumbnails/line.png 320x1 black
thumbnails/logo.png 320x160 clear
thumbnails/logo.webp 320x160 clear
thumbnails/padded.jfif 320x160 white
thumbnails/portrait.jpeg 160x320 white
thumbnails/profile.png 320x160 clear
thumbnails/really a png.jpg 320x160 clear
