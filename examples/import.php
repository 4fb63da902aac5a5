<?php
// usage: ./weft run examples/import.php [FILE]
//
// Imports contacts from a UTF-8 CSV file with the columns "name" and "email", many at a time, and prints each as a line
// of JSON. Progress, and the rows that were refused, go to stderr. With no file it makes up a sample.
// The exit status is 1 if some rows were refused or Ctrl+C stopped it, and 2 if the file could not be imported.

declare(strict_types=1);

use Async\Channel;
use Async\OperationCanceledException;
use Async\Scope;
use Async\Signal;

use function Async\delay;
use function Async\signal;
use function Async\spawn;

const COLUMNS = ['name', 'email'];
const WORKERS = 20;
const PROGRESS_INTERVAL_MS = 250;

final class BadFile extends RuntimeException {}

final class BadRow extends RuntimeException {}

/** Reads a table as spreadsheets save it: with any usual separator, a title above the header, or empty rows. */
final class Table
{
    private int $line = 0;
    private string $separator;
    /** @var list<string> */
    private array $header;

    /** @param resource $file */
    public function __construct(private $file)
    {
        while (($text = fgets($file)) !== false) {
            $this->line++;
            foreach ([',', ';', "\t", '|'] as $this->separator) {
                $cells = str_getcsv(str_replace("\u{FEFF}", '', $text), $this->separator, escape: '');
                $this->header = array_map(strtolower(...), self::tidy($cells));
                if (!array_diff(COLUMNS, $this->header)) {
                    return;
                }
            }
        }
        throw new BadFile('no line has the headings "name" and "email"; save the file as "CSV UTF-8"');
    }

    /** @return Generator<int, list<string>> the cells of each row, by its first line */
    public function rows(): Generator
    {
        while (($raw = fgetcsv($this->file, separator: $this->separator, escape: '')) !== false) {
            $first = $this->line + 1;
            $this->line = $first + substr_count(implode($raw), "\n");
            $cells = self::tidy($raw);
            if (implode($cells) !== '' && array_map(strtolower(...), $cells) !== $this->header) {
                yield $first => $cells;
            }
        }
    }

    /**
     * @param list<string> $cells
     * @return array{name: string, email: string}
     */
    public function contact(array $cells): array
    {
        if (implode(array_slice($cells, count($this->header))) !== '') {
            throw new BadRow("it has more cells than the header; put quotes around text that contains \"$this->separator\"");
        }
        [$name, $email] = array_map(fn(string $column): string => $cells[array_search($column, $this->header)] ?? '', COLUMNS);
        return match (true) {
            !preg_match('//u', "$name $email") => throw new BadRow('it is not UTF-8; save the file as "CSV UTF-8"'),
            str_contains("$name $email", "\n") => throw new BadRow('a cell runs on into later lines; is a quote left open?'),
            $name === '' => throw new BadRow('the name is missing'),
            !filter_var($email, FILTER_VALIDATE_EMAIL, FILTER_FLAG_EMAIL_UNICODE) => throw new BadRow("\"$email\" is not an email address"),
            default => ['name' => $name, 'email' => $email],
        };
    }

    /**
     * @param list<string|null> $cells
     * @return list<string>
     */
    private static function tidy(array $cells): array
    {
        return array_map(fn(?string $cell): string => trim(str_replace("\u{A0}", ' ', $cell ?? '')), $cells);
    }
}

final class Import
{
    public int $imported = 0;
    public bool $interrupted = false;
    /** @var array<int, string> why each refused row was, by line */
    public array $refusals = [];
    /** @var array<string, int> the line of each address */
    private array $seen = [];

    /** @param Closure(array{name: string, email: string}): void $save */
    public function __construct(private Table $table, private Closure $save) {}

    public function run(): void
    {
        // The reader waits while the channel is full, so only a few rows are in memory at once.
        $rows = new Channel(2 * WORKERS);
        $scope = new Scope();
        $scope->spawn($this->read(...), $rows);
        for ($i = 0; $i < WORKERS; $i++) {
            $scope->spawn($this->work(...), $rows);
        }
        $progress = spawn($this->showProgress(...));
        try {
            // Any exception but BadRow cancels the scope's other coroutines, and is thrown here.
            $scope->awaitCompletion(signal(Signal::SIGINT));
        } catch (OperationCanceledException) {
            $this->interrupted = true;
            $scope->cancel();
            $scope->awaitAfterCancellation();
        } finally {
            $progress->cancel();
        }
        ksort($this->refusals);
    }

    private function read(Channel $rows): void
    {
        foreach ($this->table->rows() as $line => $cells) {
            $rows->send([$line, $cells]);
        }
        $rows->close();
    }

    private function work(Channel $rows): void
    {
        foreach ($rows as [$line, $cells]) {
            try {
                $contact = $this->table->contact($cells);
                $firstLine = $this->seen[strtolower($contact['email'])] ??= $line;
                if ($firstLine !== $line) {
                    throw new BadRow("{$contact['email']} is already on line $firstLine");
                }
                ($this->save)($contact);
                $this->imported++;
            } catch (BadRow $error) {
                $this->refusals[$line] = $error->getMessage();
            }
        }
    }

    private function showProgress(): never
    {
        while (true) {
            delay(PROGRESS_INTERVAL_MS);
            fprintf(STDERR, "... %d rows so far\n", $this->imported + count($this->refusals));
        }
    }
}

/** @param array{name: string, email: string} $contact */
function save(array $contact): void
{
    // Stands for a query or an HTTP request. While one worker waits, the others run.
    usleep(5000);
    echo json_encode($contact, JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR), "\n";
}

/** @return resource */
function sample_file()
{
    $file = fopen('php://temp', 'w+');
    fwrite($file, "name,email\n");
    for ($number = 1; $number <= 2000; $number++) {
        fwrite($file, "Person $number,person$number" . ($number % 700 === 0 ? ' at ' : '@') . "example.com\n");
    }
    rewind($file);
    return $file;
}

// Deprecated, but the only way for fgetcsv() to read "Macintosh" CSV, whose lines end in a bare CR.
@ini_set('auto_detect_line_endings', '1');

try {
    $path = $argv[1] ?? null;
    if ($path !== null && (is_dir($path) || !is_readable($path))) {
        throw new BadFile("cannot read $path");
    }
    $import = new Import(new Table($path === null ? sample_file() : fopen($path, 'r')), save(...));
    $import->run();
} catch (BadFile $error) {
    fwrite(STDERR, "import: {$error->getMessage()}\n");
    exit(2);
}
foreach ($import->refusals as $line => $reason) {
    fwrite(STDERR, "line $line: $reason\n");
}
fprintf(STDERR, "%d imported, %d refused%s\n", $import->imported, count($import->refusals), $import->interrupted ? ', then interrupted' : '');
exit($import->refusals || $import->interrupted ? 1 : 0);
