id: jalal-al-din-al-nasibi
name:
  ar: جلال الدين النصيبي
  en: Jalal al-Din al-Nasibi
born: 851
died: 916
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن عمر بن محمد بن عمر بن أبي بكر
  laqab:
    - جلال الدين
  nisba:
    - النصيبي
sources:
  - work: kahhala
    at: 11/92
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
