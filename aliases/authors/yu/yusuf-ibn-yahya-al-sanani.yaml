id: yusuf-ibn-yahya-al-sanani
name:
  ar: يوسف بن يحيى الصنعاني
  en: Yusuf ibn Yahya al-San'ani
  translit: Yūsuf ibn Yaḥyá al-Ṣanʻānī
born: 1078
died: 1121
prominence: 2
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - يوسف بن يحيى بن الحسين
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 13/343
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/568
    for:
      - name
      - died
  - work: fihrist
    at: person_4571243
    for:
      - name
review:
  status: model-labelled
