right: A reviewer's verdict that a fact is right.
wrong: A verdict that a fact is wrong.
remove: A verdict that a fact should be taken out.
unsure: What a reviewer writes for no verdict. An unticked checkbox is saved as FALSE.
same: What stands in place of a source or a name that was named in a row above.
nothing: What a reviewer writes to say that there is no value.
