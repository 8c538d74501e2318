author: In a MARC record, says that an added name wrote the work. `aut` and `cre` are MARC's codes.
