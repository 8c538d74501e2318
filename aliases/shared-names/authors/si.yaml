- names:
    - علي بن عثمان بن محمد
  type: author
  ask:
    - siraj-al-din-al-ushi
    - ibn-al-qasih

- names:
    - علي بن محمد بن أحمد
  type: author
  ask:
    - ibn-al-simnani
    - taj-al-din-al-qazwini
    - ibn-al-sabbagh-al-maliki
    - abu-al-hasan-al-misri-al-waiz
    - ali-al-biblawi
    - abu-al-madad-ali-ibn-muhammad
    - nur-al-din-al-hijazi-al-saqati

- names:
    - عمر بن إبراهيم بن محمد
  type: author
  ask:
    - siraj-al-din-ibn-nujaym
    - umar-ibn-ibrahim-al-zaydi-al-kufi
