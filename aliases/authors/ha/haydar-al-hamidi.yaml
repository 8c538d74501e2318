id: haydar-al-hamidi
name:
  ar: حيدر الحميدي
  en: Haydar al-Hamidi
died: 1012
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - حيدر بن إبراهيم بن عبد الله
  nisba:
    - الحميدي
sources:
  - work: kahhala
    at: 4/88
    for:
      - name
      - died
  - work: hadiyya
    at: 1/341
    for:
      - name
      - died
review:
  status: model-labelled
