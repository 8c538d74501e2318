id: najm-al-din-daya
name:
  ar: نجم الدين داية
  en: Najm al-Din Daya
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
