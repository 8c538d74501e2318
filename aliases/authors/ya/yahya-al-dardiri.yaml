id: yahya-al-dardiri
name:
  ar: يحيى الدرديري
  en: Yahya al-Dardiri
died: 1375
prominence: 1
fields:
  - thinker
regions:
  - egypt
aliases:
  full:
    - يحيى بن أحمد
sources:
  - work: kahhala
    at: 13/183
    for:
      - name
      - died
review:
  status: model-labelled
