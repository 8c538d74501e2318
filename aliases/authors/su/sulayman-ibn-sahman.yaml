id: sulayman-ibn-sahman
name:
  ar: سليمان بن سحمان
  en: Sulayman ibn Sahman
born: 1268
died: 1349
prominence: 2
school: hanbali
regions:
  - najd
aliases:
  known-as:
    - ابن سحمان
  full:
    - سليمان بن سحمان بن مصلح بن حمدان
  nisba:
    - الخثعمي
    - النجدي
ids:
  shamela: 554
  openiti: 1349IbnSahmanKhathcami
  lc: nr91025932
sources:
  - work: kahhala
    at: 4/264
    for:
      - name
      - died
  - work: zirikli
    at: ابن سحمان
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
