<?php
// The headline workloads as an SVG bar chart: Weft's lead over its closest rival, on a logarithmic scale.

declare(strict_types=1);

namespace Bench;

/** @param list<Comparison> $comparisons */
function chart(array $comparisons): string
{
    $bars = [];
    foreach ($comparisons as $comparison) {
        $isPeer = fn(Outcome $rival): bool => $rival->figures && $rival->contender->runtime !== Runtime::Weft;
        $rivals = $comparison->weft->figures ? array_filter($comparison->rivals, $isPeer) : [];
        usort($rivals, fn(Outcome $one, Outcome $other): int => $one->median() <=> $other->median());
        if ($comparison->workload->headline && $rivals) {
            $bars[] = [$comparison->workload->title, $comparison->ratio($rivals[0]), $rivals[0]->contender->name];
        }
    }
    $ratios = [1, 2, ...array_column($bars, 1)];
    [$least, $most] = [floor(log(min($ratios), 2)), ceil(log(max($ratios), 2))];
    $x = fn(float $ratio): float => round(370 + 400 * (log($ratio, 2) - $least) / ($most - $least), 1);
    $bottom = 46 + 26 * count($bars);

    $shapes = '';
    foreach (range($least, $most) as $power) {
        $left = $x(2 ** $power);
        $colour = $power == 0 ? '#57606a' : '#e4e7eb';
        $shapes .= "<path d='M$left 40V$bottom' stroke='$colour'/>";
        $shapes .= label($left, $bottom + 18, 'middle', format_ratio(2 ** $power));
    }
    foreach ($bars as $row => [$title, $ratio, $rival]) {
        $top = 48 + 26 * $row;
        [$left, $right] = [$x(min($ratio, 1)), $x(max($ratio, 1))];
        $colour = $ratio >= 1 ? '#2f6fde' : '#cf4b3a';
        $shapes .= label(360, $top + 13, 'end', $title);
        $shapes .= "<path d='M$left {$top}H{$right}v18H{$left}z' fill='$colour'/>";
        $shapes .= label($right + 6, $top + 13, 'start', format_ratio($ratio) . " $rival");
    }
    $height = $bottom + 32;
    $heading = label(450, 24, 'middle', 'How many times less time or memory Weft takes than its closest peer');
    return <<<SVG
        <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 $height' font-family='sans-serif' font-size='13'>
        <rect width='900' height='$height' fill='#fff'/>
        <g font-size='15' font-weight='bold'>$heading</g>
        $shapes</svg>

        SVG;
}

function label(float $x, float $y, string $anchor, string $text): string
{
    return "<text x='$x' y='$y' text-anchor='$anchor'>" . htmlspecialchars($text) . "</text>\n";
}
