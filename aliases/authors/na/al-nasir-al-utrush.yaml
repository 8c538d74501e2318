id: al-nasir-al-utrush
name:
  ar: الناصر الأطروش
  en: al-Nasir al-Utrush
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
