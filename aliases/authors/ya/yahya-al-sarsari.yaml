id: yahya-al-sarsari
name:
  ar: يحيى الصرصري
  en: Yahya al-Sarsari
  translit: Yaḥyá al-Ṣarṣarī
born: 588
died: 656
prominence: 2
school: hanbali
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - يحيى بن يوسف بن يحيى
  kunya:
    - أبو زكريا
  laqab:
    - جمال الدين
sources:
  - work: kahhala
    at: 13/236
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/523
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_103629562
    for:
      - name
review:
  status: model-labelled
