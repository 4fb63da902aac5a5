--TEST--
The import example reads a spreadsheet's CSV, and names the line of each row that it refuses
--FILE--
<?php
require __DIR__ . '/support.inc';
$file = scratch_folder() . '/contacts.csv';
function import(string $text) {
    file_put_contents($GLOBALS['file'], $text);
    ob_start(fn($output) => preg_replace('/^\.\.\. \d+ rows so far\n/m', '', $output));
    run_script('examples/import.php', $GLOBALS['file']);
    ob_end_flush();
}
import("\u{FEFF}Contacts;;\r\n\r\n Email ;Note;NAME\r\nzoe@example.com;\"two\r\nlines\";\"Zoë; Dr\"\r\n;;\r\n"
    . "nobody;;Bob\r\nZOE@example.com;;Twin\r\nann@example.com;;\r\nren@example.com;;Ren\xE9\r\n"
    . "max@example.com;;Max;Jr\r\nlast@example.com;;Last\r\nopen@example.com;;\"Open\r\nlost@example.com;;Lost");
import("name,email\rAda,ada@example.com\r");
import("Ada,ada@example.com\n");
run_script('examples/import.php', "$file.missing");
?>
--EXPECTF--
{"name":"Zoë; Dr","email":"zoe@example.com"}
{"name":"Last","email":"last@example.com"}
line 7: "nobody" is not an email address
line 8: ZOE@example.com is already on line 4
line 9: the name is missing
line 10: it is not UTF-8; save the file as "CSV UTF-8"
line 11: it has more cells than the header; put quotes around text that contains ";"
line 13: a cell runs on into later lines; is a quote left open?
2 imported, 6 refused
status 1
{"name":"Ada","email":"ada@example.com"}
1 imported, 0 refused
status 0
import: no line has the headings "name" and "email"; save the file as "CSV UTF-8"
status 2
import: cannot read %scontacts.csv.missing
status 2
