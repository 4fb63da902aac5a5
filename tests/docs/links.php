<?php
// usage: php links.php PAGE...
//
// Fails if a Markdown page links to a file or a heading that does not exist.

declare(strict_types=1);

function prose_of(string $page): string
{
    return preg_replace('/^ *```.*\n(?:.*\n)*? *```$/m', '', file_get_contents($page));
}

/** @return list<string> */
function anchors_of(string $page): array
{
    preg_match_all('/^#+ (.*)$/m', prose_of($page), $headings);
    return array_map(fn(string $text): string => strtr(preg_replace('/[^\w -]/', '', strtolower($text)), ' ', '-'), $headings[1]);
}

$status = 0;
foreach (array_slice($argv, 1) as $page) {
    preg_match_all('/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/', prose_of($page), $links, PREG_SET_ORDER);
    foreach ($links as $link) {
        $target = $link[1] === '' ? $page : dirname($page) . "/$link[1]";
        if (!file_exists($target) || (isset($link[2]) && !in_array($link[2], anchors_of($target), true))) {
            echo "$page: broken link $link[0]\n";
            $status = 1;
        }
    }
}
exit($status);
