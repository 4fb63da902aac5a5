<?php
// The headline workloads as an SVG bar chart: Weft's lead over its closest rival, on a logarithmic scale.

declare(strict_types=1);

namespace Bench;

/** @param list<Comparison> $comparisons */
function chart(array $comparisons): string
{
    $bars = [];
    foreach ($comparisons as $comparison) {
        $rivals = array_filter($comparison->rivals, fn(Outcome $rival): bool => $comparison->ratio($rival) !== null);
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
        $shapes .= sprintf("<path d='M%s 40V%d' stroke='%s'/>", $left, $bottom, $power == 0 ? '#57606a' : '#e4e7eb');
        $shapes .= sprintf("<text x='%s' y='%d' text-anchor='middle'>%s</text>\n", $left, $bottom + 18, format_ratio(2 ** $power));
    }
    foreach ($bars as $row => [$title, $ratio, $rival]) {
        $top = 48 + 26 * $row;
        [$left, $right] = [$x(min($ratio, 1)), $x(max($ratio, 1))];
        $shapes .= sprintf("<text x='360' y='%d' text-anchor='end'>%s</text>", $top + 13, htmlspecialchars($title));
        $shapes .= sprintf("<path d='M%s %dH%sv18H%1\$sz' fill='%s'/>", $left, $top, $right, $ratio >= 1 ? '#2f6fde' : '#cf4b3a');
        $shapes .= sprintf("<text x='%s' y='%d'>%s %s</text>\n", $right + 6, $top + 13, format_ratio($ratio), htmlspecialchars($rival));
    }
    $height = $bottom + 32;
    return <<<SVG
        <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 $height' font-family='sans-serif' font-size='13' fill='#1f2328'>
        <rect width='900' height='$height' fill='#fff'/>
        <text x='450' y='24' text-anchor='middle' font-size='15' font-weight='bold'>How many times less time or memory Weft takes than its closest peer</text>
        $shapes</svg>

        SVG;
}
