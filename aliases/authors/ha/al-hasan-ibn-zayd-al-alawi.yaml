id: al-hasan-ibn-zayd-al-alawi
name:
  ar: الحسن بن زيد العلوي
  en: al-Hasan ibn Zayd al-Alawi
  translit: al-Ḥasan ibn Zayd al-ʻAlawī
died: 270
prominence: 2
tradition: zaydi
fields:
  - statesman
regions:
  - iran
aliases:
  full:
    - الحسن بن زيد بن محمد بن إسماعيل
ids:
  tdv: hasan-el-alevi
sources:
  - work: kahhala
    at: 3/227
    for:
      - name
      - died
  - work: tdv
    at: hasan-el-alevi
    for:
      - name
      - died
review:
  status: model-labelled
