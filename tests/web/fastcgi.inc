<?php
// Just enough of a FastCGI client.

function record(int $type, string $content): string {
    return pack('CCnnxx', 1, $type, 1, strlen($content)) . $content;
}

function fastcgi_request(string $address, string $body, array $variables) {
    $parameters = '';
    foreach ($variables as $name => $value) {
        $parameters .= pack('NN', 1 << 31 | strlen($name), 1 << 31 | strlen($value)) . $name . $value;
    }
    $socket = connect($address);
    $input = $body === '' ? '' : record(5, $body);
    fwrite($socket, record(1, pack('nx6', 1)) . record(4, $parameters) . record(4, '') . $input . record(5, ''));
    return $socket;
}

function fastcgi_response($socket): string {
    for ($response = ''; strlen($head = stream_get_contents($socket, 8)) === 8;) {
        ['type' => $type, 'length' => $length, 'padding' => $padding] = unpack('x/Ctype/x2/nlength/Cpadding', $head);
        $content = substr(stream_get_contents($socket, $length + $padding), 0, $length);
        if ($type === 6) $response .= $content;
    }
    return explode("\r\n\r\n", $response, 2)[1] ?? 'no response';
}
