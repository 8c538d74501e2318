id: shihab-al-din-ibn-al-ajami
name:
  ar: شهاب الدين ابن العجمي
  en: Shihab al-Din Ibn al-Ajami
born: 1014
died: 1086
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد بن محمد بن أحمد
  nisba:
    - الوفائي
ids:
  shamela: 2529
  openiti: 1086IbnCajamiMisri
sources:
  - work: kahhala
    at: 1/152
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/162
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
