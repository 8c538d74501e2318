id: ahmad-rasmi
name:
  ar: أحمد رسمي
  en: Ahmad Rasmi
  translit: Aḥmad Rasmī
died: 1197
prominence: 2
fields:
  - statesman
  - historian
regions:
  - anatolia
aliases:
  full:
    - أحمد بن إبراهيم
  nisba:
    - الكريدي
  regional:
    - Ahmed Resmî
sources:
  - work: kahhala
    at: 1/134
    for:
      - name
      - died
  - work: hadiyya
    at: 1/179
    for:
      - name
      - died
  - work: fihrist
    at: person_96991345
    for:
      - name
review:
  status: model-labelled
