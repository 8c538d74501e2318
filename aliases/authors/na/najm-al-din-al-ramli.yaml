id: najm-al-din-al-ramli
name:
  ar: نجم الدين الرملي
  en: Najm al-Din al-Ramli
  translit: Najm al-Dīn al-Ramlī
died: about 1121
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - نجم الدين بن خير الدين بن أحمد
sources:
  - work: kahhala
    at: 13/76
    for:
      - name
    says:
      died: 1121
  - work: hadiyya
    at: 2/489
    for:
      - name
      - died
review:
  status: model-labelled
