id: yahya-ibn-khaldun
name:
  ar: يحيى ابن خلدون
  en: Yahya Ibn Khaldun
  translit: Yaḥyá Ibn Khaldūn
born: 734
died: 780
prominence: 2
fields:
  - historian
  - statesman
regions:
  - maghrib
aliases:
  full:
    - يحيى بن محمد بن محمد
  kunya:
    - أبو زكريا
  nisba:
    - الحضرمي
ids:
  tdv: ibn-haldun-ebu-zekeriyya
sources:
  - work: kahhala
    at: 13/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/527
    for:
      - name
      - died
  - work: tdv
    at: ibn-haldun-ebu-zekeriyya
    for:
      - name
      - born
      - died
review:
  status: model-labelled
