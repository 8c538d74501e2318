id: umar-ibn-ishaq-ibn-al-musawwi
name:
  ar: عمر بن إسحاق ابن المصوع
  en: Umar ibn Ishaq Ibn al-Musawwi
died: about 455
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عمر بن إسحاق
  kunya:
    - أبو حفص
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 7/277
    for:
      - name
      - school
    says:
      died: 455
  - work: hadiyya
    at: 1/782
    for:
      - name
      - died
      - school
review:
  status: model-labelled
