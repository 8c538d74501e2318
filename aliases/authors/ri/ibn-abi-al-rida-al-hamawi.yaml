id: ibn-abi-al-rida-al-hamawi
name:
  ar: ابن أبي الرضا الحموي
  en: Ibn Abi al-Rida al-Hamawi
died: 791
prominence: 1
aliases:
  full:
    - أحمد بن عمر بن محمد بن أبي الرضا
ids:
  shamela: 8
  openiti: 0791IbnCumarHalabiHamawi
  tdv: ibn-ebur-riza
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
