id: ismail-al-haik
name:
  ar: إسماعيل الحائك
  en: Isma'il al-Ha'ik
  translit: Ismāʻīl al-Ḥāʼik
born: 1046
died: 1113
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - إسماعيل بن علي بن رجب
  kunya:
    - أبو سعد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/281
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/219
    for:
      - name
      - born
      - died
review:
  status: model-labelled
