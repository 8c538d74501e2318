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
  - work: kahhala
    at: 2/34
    for:
      - name
      - died
  - work: hadiyya
    at: 1/116
    for:
      - died
  - work: tdv
    at: ibn-ebur-riza
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
