id: hashim-ibn-yahya-al-shami
name:
  ar: هاشم بن يحيى الشامي
  en: Hashim ibn Yahya al-Shami
  translit: Hāshim ibn Yaḥyá al-Shāmī
died: 1158
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - هاشم بن يحيى بن أحمد
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 13/134
    for:
      - name
      - died
  - work: hadiyya
    at: 2/504
    for:
      - name
      - died
review:
  status: model-labelled
