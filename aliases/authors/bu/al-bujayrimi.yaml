id: al-bujayrimi
name:
  ar: البجيرمي
  en: al-Bujayrimi
  translit: al-Bujayrimī
born: 1131
died: 1221
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - سليمان بن محمد بن عمر
  nisba:
    - البجيرمي
    - المصري
    - الشافعي
ids:
  shamela: 500
  openiti: 1221IbnMuhammadBujayrimiMisri
sources:
  - work: kahhala
    at: 4/275
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/406
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
