id: al-zarkashi-al-hanbali
name:
  ar: الزركشي الحنبلي
  en: al-Zarkashi al-Hanbali
died: 772
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن عبد الله بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الزركشي
    - المصري
    - الحنبلي
ids:
  shamela: 1356
  openiti: 0772ShamsDinHanbaliZarqashi
  wikidata: Q107344361
  tdv: zerkesi-semseddin
sources:
  - work: kahhala
    at: 10/239
    for:
      - name
      - died
      - school
  - work: tdv
    at: zerkesi-semseddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
