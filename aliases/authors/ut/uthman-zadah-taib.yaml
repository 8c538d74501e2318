id: uthman-zadah-taib
name:
  ar: عثمان زاده تائب
  en: Uthman Zadah Ta'ib
  translit: ʻUthmān Zādah Tāʼib
died: 1136
prominence: 2
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  full:
    - أحمد بن عثمان
  regional:
    - Osmanzâde Ahmed Tâib
ids:
  tdv: osmanzade-ahmed-taib
sources:
  - work: kahhala
    at: 1/179
    for:
      - name
      - died
  - work: hadiyya
    at: 1/171
    for:
      - name
      - died
  - work: fihrist
    at: person_90747345
    for:
      - name
  - work: tdv
    at: osmanzade-ahmed-taib
    for:
      - name
      - died
review:
  status: model-labelled
