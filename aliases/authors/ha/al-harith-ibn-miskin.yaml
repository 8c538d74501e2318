id: al-harith-ibn-miskin
name:
  ar: الحارث بن مسكين
  en: al-Harith ibn Miskin
  translit: al-Ḥārith ibn Miskīn
born: 154
died: 250
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - الحارث بن مسكين بن محمد
  kunya:
    - أبو عمرو
  nisba:
    - الأموي
    - المصري
ids:
  tdv: haris-b-miskin
sources:
  - work: kahhala
    at: 3/176
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/264
    for:
      - name
      - died
  - work: tdv
    at: haris-b-miskin
    for:
      - name
      - born
      - died
review:
  status: model-labelled
