- names:
    - علي بن عثمان بن محمد
  type: author
  ask:
    - siraj-al-din-al-ushi
    - ibn-al-qasih
