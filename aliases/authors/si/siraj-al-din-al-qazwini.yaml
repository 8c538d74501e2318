id: siraj-al-din-al-qazwini
name:
  ar: سراج الدين القزويني
  en: Siraj al-Din al-Qazwini
born: 683
died: 750
prominence: 1
aliases:
  full:
    - عمر بن علي بن عمر
  kunya:
    - أبو حفص
ids:
  shamela: 1887
  openiti: 0750AbuHafsQazwini
sources:
  - work: kahhala
    at: 7/300
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
