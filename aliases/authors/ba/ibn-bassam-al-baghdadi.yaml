id: ibn-bassam-al-baghdadi
name:
  ar: ابن بسام البغدادي
  en: Ibn Bassam al-Baghdadi
  translit: Ibn Bassām al-Baghdādī
born: 230
died: 302 or 303
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن بسام
  full:
    - علي بن محمد بن نصر بن منصور
  kunya:
    - أبو الحسن
  nisba:
    - البسامي
ids:
  tdv: ibn-bessam-el-bagdadi
sources:
  - work: kahhala
    at: 7/30
    for:
      - name
    says:
      died: 303
  - work: kahhala
    at: 7/236
    for:
      - name
      - born
    says:
      died: 302
  - work: hadiyya
    at: 1/675
    for:
      - name
    says:
      died: 303
  - work: tdv
    at: ibn-bessam-el-bagdadi
    for:
      - name
      - born
    says:
      died: 302
review:
  status: model-labelled
