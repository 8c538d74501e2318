id: ibn-al-mahamili
name:
  ar: ابن المحاملي
  en: Ibn al-Mahamili
died: 415
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن أحمد بن القاسم
  kunya:
    - أبو الحسن
  nisba:
    - المحاملي
    - الضبي
    - الشافعي
ids:
  shamela: 2036
  openiti: 0415IbnMuhammadMahamili
  wikidata: Q109260140
  tdv: ibnul-mehamili
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
