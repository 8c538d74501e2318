id: zahir-al-din-al-nawjabadhi
name:
  ar: ظهير الدين النوجاباذي
  en: Zahir al-Din al-Nawjabadhi
born: 616
died: 668
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
  - iraq
aliases:
  full:
    - محمد بن عمر بن محمد
  kunya:
    - أبو المظفر
  laqab:
    - ظهير الدين
  nisba:
    - البخاري
sources:
  - work: kahhala
    at: 11/91
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/129
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
