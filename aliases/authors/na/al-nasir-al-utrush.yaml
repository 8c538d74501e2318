id: al-nasir-al-utrush
name:
  ar: الناصر الأطروش
  en: al-Nasir al-Utrush
born: 230
died: 304
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - iran
aliases:
  full:
    - الحسن بن علي بن الحسن
  laqab:
    - الناصر للحق
ids:
  openiti: 0304HasanUtrush
  tdv: hasan-el-utrus
sources:
  - work: kahhala
    at: 3/252
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/269
    for:
      - died
      - school
  - work: tdv
    at: hasan-el-utrus
    for:
      - born
      - died
review:
  status: model-labelled
