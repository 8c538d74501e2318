id: najm-al-din-daya
name:
  ar: نجم الدين داية
  en: Najm al-Din Daya
born: 564
died: 654
prominence: 2
regions:
  - iran
  - anatolia
teachers:
  - najm-al-din-kubra
aliases:
  known-as:
    - نجم الدين الرازي
  full:
    - عبد الله بن محمد
ids:
  tdv: necmeddin-i-daye
sources:
  - work: kahhala
    at: 6/122
    for:
      - born
      - died
  - work: hadiyya
    at: 1/461
    for:
      - name
      - died
  - work: tdv
    at: necmeddin-i-daye
    for:
      - name
      - died
review:
  status: model-labelled
