- names:
    - عبد العزيز بن محمد بن إبراهيم
  type: author
  ask:
    - izz-al-din-ibn-jamaa
    - abd-al-aziz-al-fishtali

- names:
    - علي بن علي بن محمد
  type: author
  ask:
    - ibn-abi-al-izz
    - ibn-tayy-al-faqani

- names:
    - علي بن محمد بن محمد
  type: author
  ask:
    - izz-al-din-ibn-al-athir
    - ali-wafa
    - ibn-waddah-al-shahrabani
