id: ahmad-ibn-abi-al-qasim-al-harawi-al-maghribi
name:
  ar: أحمد بن أبي القاسم الهروي المغربي
  en: Ahmad ibn Abi al-Qasim al-Harawi al-Maghribi
born: 920
died: 1013
prominence: 1
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - أحمد بن أبي القاسم بن محمد بن سالم بن عبد العزيز
  kunya:
    - أبو العباس
  nisba:
    - الهروي
    - المغربي
sources:
  - work: kahhala
    at: 2/49
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/152
    for:
      - name
      - died
review:
  status: model-labelled
