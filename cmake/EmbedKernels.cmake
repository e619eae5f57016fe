# Run as a script: writes OUTPUT, a table that holds the text of every .cl file under SOURCE_DIR.
file(GLOB_RECURSE names RELATIVE ${SOURCE_DIR} ${SOURCE_DIR}/*.cl)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${SOURCE_DIR}/${name} text)
    string(APPEND rows "{\"${name}\", R\"kernel(${text})kernel\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${rows}")
