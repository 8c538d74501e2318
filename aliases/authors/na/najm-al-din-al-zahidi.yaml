id: najm-al-din-al-zahidi
name:
  ar: نجم الدين الزاهدي
  en: Najm al-Din al-Zahidi
  translit: Najm al-Dīn al-Zāhidī
died: 658
prominence: 3
school: hanafi
tradition: mutazili
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - مختار بن محمود بن محمد
  kunya:
    - أبو الرجاء
  nisba:
    - الغزميني
ids:
  tdv: zahidi
sources:
  - work: kahhala
    at: 12/211
    for:
      - name
      - died
  - work: hadiyya
    at: 2/423
    for:
      - name
      - died
  - work: tdv
    at: zahidi
    for:
      - name
      - died
  - work: fihrist
    at: person_7999148451588115970003
    for:
      - name
review:
  status: model-labelled
