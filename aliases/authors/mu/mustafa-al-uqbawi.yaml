id: mustafa-al-uqbawi
name:
  ar: مصطفى العقباوي
  en: Mustafa al-Uqbawi
  translit: Muṣṭafá al-ʻUqbāwī
died: 1221
prominence: 1
school: maliki
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - مصطفى بن أحمد
sources:
  - work: kahhala
    at: 12/239
    for:
      - name
      - died
  - work: hadiyya
    at: 2/455
    for:
      - name
      - died
review:
  status: model-labelled
