id: shihab-al-din-al-tibi
name:
  ar: شهاب الدين الطيبي
  en: Shihab al-Din al-Tibi
  translit: Shihāb al-Dīn al-Ṭībī
born: 910
died: 979
prominence: 2
school: shafii
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - أحمد بن أحمد بن بدر الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 1/146
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/147
    for:
      - name
      - born
      - died
review:
  status: model-labelled
