<?php
// usage: ./weft run examples/thumbnails.php [FOLDER]
//
// Makes a thumbnail of each JPEG, PNG and WebP image in FOLDER, on every core, and saves them in FOLDER/thumbnails.
// With no folder it first paints some sample images, one of them corrupt.

declare(strict_types=1);

use Async\ThreadPool;

use function Async\await_all_or_fail;
use function Async\spawn;

const LONGEST_SIDE = 320;
const SAMPLES = 24;

/** Runs on a worker thread, which takes this function and those that it calls from the script. */
function make_thumbnail(string $source, string $target): void
{
    // GD explains its failures in warnings. It also warns of flaws that spoil no pixel, such as a bad colour profile.
    set_error_handler(fn(int $level, string $message): bool
        => preg_match('/libpng warning|extraneous bytes/', $message) || throw new RuntimeException($message));
    try {
        $format = match (getimagesize($source)[2] ?? null) {
            IMAGETYPE_JPEG => 'jpeg',
            IMAGETYPE_PNG => 'png',
            IMAGETYPE_WEBP => 'webp',
            default => throw new RuntimeException('not a JPEG, PNG or WebP image'),
        };
        $thumbnail = shrink($format === 'jpeg' ? read_jpeg($source) : "imagecreatefrom$format"($source));
        "image$format"($format === 'jpeg' ? turn_upright($thumbnail, $source) : $thumbnail, $target);
    } finally {
        restore_error_handler();
    }
}

/** GD can refuse every flaw, or forgive them all and fill a truncated picture with grey. Padding is forgiven here. */
function read_jpeg(string $file): GdImage
{
    ini_set('gd.jpeg_ignore_warning', '0');
    try {
        return imagecreatefromjpeg($file);
    } catch (RuntimeException $error) {
        $bytes = file_get_contents($file);
        // GD names only the first flaw, so look for an end marker after the last scan's.
        if (!str_ends_with($error->getMessage(), 'is not a valid JPEG file') || strrpos($bytes, "\xff\xd9") <= strrpos($bytes, "\xff\xda")) {
            throw $error;
        }
        ini_set('gd.jpeg_ignore_warning', '1');
        return imagecreatefromjpeg($file);
    }
}

function shrink(GdImage $image): GdImage
{
    [$width, $height] = [imagesx($image), imagesy($image)];
    $scale = min(1, LONGEST_SIDE / max($width, $height));
    $small = imagecreatetruecolor(max(1, (int) round($width * $scale)), max(1, (int) round($height * $scale)));
    imagealphablending($small, false);
    imagesavealpha($small, true);
    imagecopyresampled($small, $image, 0, 0, 0, 0, imagesx($small), imagesy($small), $width, $height);
    return $small;
}

/** Cameras save the pixels as the sensor saw them, and note the way up in an Exif tag. */
function turn_upright(GdImage $image, string $jpegFile): GdImage
{
    $tag = '/Exif\0\0(?|MM.*?\x01\x12\0\x03\0\0\0\x01\0([\x01-\x08])|II.*?\x12\x01\x03\0\x01\0\0\0([\x01-\x08]))/s';
    $orientation = preg_match($tag, file_get_contents($jpegFile, length: 1 << 16), $match) ? ord($match[1]) : 1;
    if (in_array($orientation, [2, 4, 5, 7], true)) {
        imageflip($image, IMG_FLIP_HORIZONTAL);
    }
    return imagerotate($image, [1 => 0, 0, 180, 180, 90, 270, 270, 90][$orientation], 0);
}

function paint_sample(string $folder, int $number): void
{
    $random = new Random\Randomizer(new Random\Engine\Mt19937($number));
    $image = imagecreatetruecolor(1600, 1200);
    for ($size = 2000; $size > 0; $size -= 40) {
        $colour = $random->getInt(0, 0xffffff);
        imagefilledellipse($image, $random->getInt(0, 1600), $random->getInt(0, 1200), $size, $size, $colour);
    }
    imagejpeg($image, sprintf('%s/sample-%02d.jpg', $folder, $number));
}

function make_samples(ThreadPool $pool): string
{
    $folder = sys_get_temp_dir() . '/weft-samples-' . bin2hex(random_bytes(4));
    mkdir($folder) || stop("Cannot create $folder");
    $pool->map(range(1, SAMPLES), fn(int $number): null => paint_sample($folder, $number));
    file_put_contents("$folder/corrupt.jpg", 'Once this was a photograph.');
    echo 'Painted ', SAMPLES, " sample images and a corrupt one in $folder\n";
    return $folder;
}

function stop(string $message): never
{
    fwrite(STDERR, "$message\n");
    exit(2);
}

// Threads start with this setting, which leaves room for a large photograph.
ini_set('memory_limit', '1G');
$pool = new ThreadPool();

$folder = $argv[1] ?? make_samples($pool);
is_dir($folder) && is_readable($folder) || stop("$folder is not a folder that can be read");
$names = preg_grep('/^[^.].*\.(jpe?g|jfif|png|webp)$/is', scandir($folder));
$names = array_filter($names, fn(string $name): bool => !is_dir("$folder/$name"));
$names || stop("$folder has no JPEG, PNG or WebP images");
$output = rtrim($folder, '/') . '/thumbnails';
is_dir($output) || @mkdir($output) || stop("Cannot create $output");

// One coroutine waits for each image. They share this thread, so they need no lock for these variables.
$finished = 0;
$failures = [];
$process = function (string $name) use ($pool, $folder, $output, $names, &$finished, &$failures): void {
    try {
        $pool->submit(make_thumbnail(...), "$folder/$name", "$output/$name")->await();
    } catch (Throwable $error) {
        $failures[$name] = trim($error->getMessage());
    }
    $bar = str_repeat('#', intdiv(30 * ++$finished, count($names)));
    if (stream_isatty(STDOUT) || $finished === count($names)) {
        printf("%s[%-30s] %d of %d", stream_isatty(STDOUT) ? "\r" : '', $bar, $finished, count($names));
    }
};

$start = hrtime(true);
await_all_or_fail(array_map(fn(string $name): Async\Coroutine => spawn($process, $name), $names));
printf(" in %.2f s on %d threads\n", (hrtime(true) - $start) / 1e9, $pool->getWorkerCount());
$pool->close();

ksort($failures);
foreach ($failures as $name => $message) {
    echo "Failed: $name: $message\n";
}
printf("Saved %d thumbnails in %s\n", count($names) - count($failures), $output);
// Among the samples, one is meant to fail.
exit(count($failures) > (isset($argv[1]) ? 0 : 1) ? 1 : 0);
