<?php
// usage: php extract.php ROOT OUT_DIR PAGE...
//
// Turns the examples of Markdown pages into phpt tests. A `php` block must start with `<?php`, and print the
// `output` block after it, or nothing if there is none. There, `…` stands for any text within a line.
// A block marked `php file=NAME` is saved beside the page's examples instead.

declare(strict_types=1);

/** @return list<array{info: string, text: string, line: int}> */
function fenced_blocks(string $markdown): array
{
    preg_match_all('/^( *)```(.*)\n((?:.*\n)*?) *```$/m', $markdown, $matches, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    return array_map(fn(array $match): array => [
        'info' => trim($match[2][0]),
        'text' => preg_replace("/^{$match[1][0]}/m", '', $match[3][0]),
        'line' => substr_count($markdown, "\n", 0, $match[0][1]) + 1,
    ], $matches);
}

function phpt(string $title, string $code, string $output): string
{
    $pattern = strtr($output, ['%' => '%r%%r', '…' => '%S']);
    return "--TEST--\n$title\n--FILE--\n$code--EXPECTF--\n$pattern";
}

function extract_page(string $name, string $markdown, string $folder): void
{
    mkdir($folder, recursive: true);
    $blocks = fenced_blocks(str_replace("\r\n", "\n", $markdown));
    while ($block = array_shift($blocks)) {
        $place = "$name:{$block['line']}";
        if (preg_match('/^php file=([\w.-]+)$/', $block['info'], $file)) {
            file_put_contents("$folder/$file[1]", $block['text']);
        } elseif ($block['info'] === 'php' && str_starts_with($block['text'], '<?php')) {
            $output = ($blocks[0]['info'] ?? '') === 'output' ? array_shift($blocks)['text'] : '';
            file_put_contents("$folder/line-{$block['line']}.phpt", phpt($place, $block['text'], $output));
        } elseif (str_starts_with($block['info'], 'php') || str_starts_with($block['text'], '<?php')) {
            throw new RuntimeException("$place: no test would run this; mark it `php` and start it with <?php");
        } elseif ($block['info'] === 'output') {
            throw new RuntimeException("$place: this output follows no example that starts with <?php");
        }
    }
}

[, $root, $outDir] = $argv;
foreach (array_slice($argv, 3) as $page) {
    $name = substr($page, strlen("$root/"));
    extract_page($name, file_get_contents($page), "$outDir/$name");
}
