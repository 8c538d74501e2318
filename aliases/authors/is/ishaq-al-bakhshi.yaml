id: ishaq-al-bakhshi
name:
  ar: إسحاق البخشي
  en: Ishaq al-Bakhshi
born: 1070
died: 1140
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - إسحاق بن محمد
  nisba:
    - البخشي
    - الحلبي
    - الخلوتي
sources:
  - work: kahhala
    at: 2/237
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/202
    for:
      - name
      - died
      - school
review:
  status: model-labelled
