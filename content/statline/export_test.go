package statline

// BuiltIn is set by TestMain, since the package that holds it imports this one.
var BuiltIn Known
