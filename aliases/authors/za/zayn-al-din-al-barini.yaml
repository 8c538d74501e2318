id: zayn-al-din-al-barini
name:
  ar: زين الدين الباريني
  en: Zayn al-Din al-Barini
died: 764
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عمر بن عيسى بن عمر
  kunya:
    - أبو حفص
  laqab:
    - زين الدين
  nisba:
    - الباريني
sources:
  - work: kahhala
    at: 7/304
    for:
      - name
      - school
  - work: hadiyya
    at: 1/790
    for:
      - name
      - died
review:
  status: model-labelled
