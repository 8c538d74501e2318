id: shams-al-din-al-dalaji
name:
  ar: شمس الدين الدلجي
  en: Shams al-Din al-Dalaji
born: 860
died: 947
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الدلجي
    - العثماني
sources:
  - work: kahhala
    at: 11/265
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
