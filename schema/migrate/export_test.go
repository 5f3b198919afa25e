package migrate

const FirstWithDefinitions = firstWithDefinitions

// DropDefinitionsSQL is what Down runs first.
var DropDefinitionsSQL = sql("drop_definitions")
