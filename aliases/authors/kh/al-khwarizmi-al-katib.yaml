id: al-khwarizmi-al-katib
name:
  ar: الخوارزمي الكاتب
  en: al-Khwarizmi al-Katib
died: 387
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - الخوارزمي
    - البلخي
    - الكاتب
ids:
  shamela: 324
  openiti: 0387KatibKhwarizmi
  wikidata: Q3327524
  tdv: harizmi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 9/29
    for:
      - name
      - died
  - work: hadiyya
    at: 2/51
    for:
      - name
    says:
      died: about 380
  - work: zirikli
    at: الخوارزمي
    for:
      - name
      - died
  - work: tdv
    at: harizmi-muhammed-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
