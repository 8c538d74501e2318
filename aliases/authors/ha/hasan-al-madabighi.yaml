id: hasan-al-madabighi
name:
  ar: حسن المدابغي
  en: Hasan al-Madabighi
  translit: Ḥasan al-Madābighī
died: 1170
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - حسن بن علي بن أحمد
  nisba:
    - المنطاوي
sources:
  - work: kahhala
    at: 3/248
    for:
      - name
      - died
  - work: hadiyya
    at: 1/298
    for:
      - name
      - died
review:
  status: model-labelled
