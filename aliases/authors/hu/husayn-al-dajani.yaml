id: husayn-al-dajani
name:
  ar: حسين الدجاني
  en: Husayn al-Dajani
  translit: Ḥusayn al-Dajānī
born: 1202
died: 1274
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - حسين بن سليم بن سلامة
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 4/10
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/330
    for:
      - name
      - born
      - died
review:
  status: model-labelled
