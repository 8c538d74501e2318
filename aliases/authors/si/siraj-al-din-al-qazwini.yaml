id: siraj-al-din-al-qazwini
name:
  ar: سراج الدين القزويني
  en: Siraj al-Din al-Qazwini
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
