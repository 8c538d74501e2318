id: ridwan-al-falaki
name:
  ar: رضوان الفلكي
  en: Ridwan al-Falaki
  translit: Riḍwān al-Falakī
died: 1122
prominence: 2
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - رضوان بن عبد الله
  nisba:
    - الرزاز
    - المصري
ids:
  tdv: ridvan-el-feleki
sources:
  - work: kahhala
    at: 4/165
    for:
      - name
  - work: hadiyya
    at: 1/369
    for:
      - name
      - died
  - work: tdv
    at: ridvan-el-feleki
    for:
      - name
      - died
  - work: fihrist
    at: person_7180050
    for:
      - name
review:
  status: model-labelled
