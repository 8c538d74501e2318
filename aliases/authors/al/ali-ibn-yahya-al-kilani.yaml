id: ali-ibn-yahya-al-kilani
name:
  ar: علي بن يحيى الكيلاني
  en: Ali ibn Yahya al-Kilani
born: 1040
died: 1113
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - علي بن يحيى بن أحمد بن علي بن أحمد
  nisba:
    - الكيلاني
    - القادري
    - الحموي
sources:
  - work: kahhala
    at: 7/259
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/763
    for:
      - name
      - born
      - died
review:
  status: model-labelled
