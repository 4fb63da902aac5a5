<?php
// The results as a Markdown table, padded so that it also reads in a terminal.

declare(strict_types=1);

namespace Bench;

const HEADINGS = ['Workload', 'Weft (spread)', 'Against', 'Its figure', 'Ratio', 'Target', 'Met'];
const WIDTHS = [56, 17, 20, 17, 7, 10, 3];

/** @param list<string> $cells */
function table_row(array $cells): string
{
    return '| ' . implode(' | ', array_map(mb_str_pad(...), $cells, WIDTHS)) . " |\n";
}

function table_head(): string
{
    return table_row(HEADINGS) . table_row(array_map(fn(int $width): string => str_repeat('-', $width), WIDTHS));
}

function format_ratio(float $ratio): string
{
    return ($ratio >= 100 ? number_format($ratio) : sprintf('%.3g', $ratio)) . '×';
}

function format_outcome(Outcome $outcome, Unit $unit): string
{
    if (!$outcome->figures) {
        return $outcome->excuse;
    }
    $spread = count($outcome->figures) > 1 ? sprintf(' (%.0f%%)', 100 * $outcome->spread()) : '';
    return $unit->format($outcome->median()) . $spread;
}

function verdict(?float $reached, ?float $needed): string
{
    return $reached === null || $needed === null ? '' : ($reached >= $needed ? 'yes' : 'no');
}

/** One row for each rival, and one for a limit on Weft's own figure. */
function table_rows(Comparison $comparison): string
{
    $workload = $comparison->workload;
    $goals = [];
    if ($workload->limit !== null) {
        $met = verdict($workload->limit, $comparison->weft->median());
        $goals[] = ['', '', '', '≤ ' . $workload->unit->format($workload->limit), $met];
    }
    foreach ($comparison->rivals as $rival) {
        $ratio = $comparison->ratio($rival);
        $target = $rival->contender->target;
        $goals[] = [
            $rival->contender->name,
            format_outcome($rival, $workload->unit),
            $ratio === null ? '' : format_ratio($ratio),
            $target === null ? '' : '≥ ' . format_ratio($target),
            verdict($ratio, $target),
        ];
    }
    $rows = '';
    $subject = [$workload->title, format_outcome($comparison->weft, $workload->unit)];
    foreach ($goals ?: [array_fill(0, 5, '')] as $goal) {
        $rows .= table_row([...$subject, ...$goal]);
        $subject = ['', ''];
    }
    return $rows;
}

/** Replaces the page's table of results, or appends one. */
function write_table(string $path, string $table): void
{
    $page = is_file($path) ? file_get_contents($path) : '';
    $old = '/^\| ' . HEADINGS[0] . ' +\| ' . preg_quote(HEADINGS[1]) . '.*\n(\|.*\n)*/m';
    $page = preg_replace_callback($old, fn(): string => $table, $page, 1, $replaced);
    file_put_contents($path, $replaced ? $page : ltrim("$page\n$table"));
}
