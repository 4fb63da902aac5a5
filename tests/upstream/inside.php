<?php
// Prepended to a phpt test's script. Runs it in a coroutine or a thread, as WEFT_INSIDE says, in place of the main one.

declare(strict_types=1);

// The sections that skip and clean up have no phpt file of their name.
if (is_file($_SERVER['SCRIPT_FILENAME'] . 't')) {
    Async\await(['coroutine' => 'Async\spawn', 'thread' => 'Async\spawn_thread'][getenv('WEFT_INSIDE')](static function (): void {
        // Variables that the script reaches as globals must be global at its top level too.
        preg_match_all('/\bglobal\s[^;]+|\$GLOBALS\[[\'"]\w+/', file_get_contents($_SERVER['SCRIPT_FILENAME']), $uses);
        preg_match_all('/(?<=[$\'"])(?!GLOBALS\b|this\b)\w+/', implode(' ', $uses[0]), $names);
        foreach ($names[0] as $sharedName) {
            global $$sharedName;
        }
        unset($uses, $names, $sharedName);
        require $_SERVER['SCRIPT_FILENAME'];
    }));
    exit;
}
