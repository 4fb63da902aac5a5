--TEST--
Every way of naming a function, class or constant imports it
--FILE--
<?php
require __DIR__ . '/support.inc';
in_every_mode(__DIR__ . '/imports.inc');
?>
--EXPECT--
direct: [2,19,"inner","high","Evaluated",[2,1]]
by reference: ["filled"]
strings: [[2],4,13,true]
reflection: [1,true]
namespace wins: [-1,"own trim","own","A",4,10]
constants: [{"small":[1,2]},3,13,true,"Hearts"]
classes: ["the Leaf",0,"high",8,"Leaf"]
exception: "Refusal"
declares: "Made"
unserialize: "the Leaf"
hot loop: 1009000
probes: [false,false,false,false,false,false,false,false,[]]
probes after use: [20,true,true,true,true]
no such function: Error: Call to undefined function nowhere()
no such class: Error: Class "Nowhere" not found
no such constant: Error: Undefined constant "NOWHERE"
off: class: Error: Class "Leaf" not found
off: constant: Error: Undefined constant "SURCHARGE"
off: string: false
