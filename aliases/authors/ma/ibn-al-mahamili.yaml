id: ibn-al-mahamili
name:
  ar: ابن المحاملي
  en: Ibn al-Mahamili
born: 368
died: 415
prominence: 2
school: shafii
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
  - work: kahhala
    at: 2/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/72
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن المحاملي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-mehamili
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
