id: shams-al-din-al-ulaymi
name:
  ar: شمس الدين العليمي
  en: Shams al-Din al-Ulaymi
born: 807
died: 873
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - العمري
    - العليمي
sources:
  - work: kahhala
    at: 10/154
    for:
      - name
      - born
      - died
review:
  status: model-labelled
