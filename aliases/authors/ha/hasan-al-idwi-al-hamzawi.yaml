id: hasan-al-idwi-al-hamzawi
name:
  ar: حسن العدوي الحمزاوي
  en: Hasan al-Idwi al-Hamzawi
  translit: Ḥasan al-ʻIdwī al-Ḥamzāwī
died: 1303
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
ids:
  tdv: idvi
sources:
  - work: kahhala
    at: 3/244
    for:
      - name
      - died
  - work: hadiyya
    at: 1/303
    for:
      - name
      - died
  - work: tdv
    at: idvi
    for:
      - name
      - died
review:
  status: model-labelled
