id: al-shihab-al-ubbadhi
name:
  ar: الشهاب الأبذي
  en: al-Shihab al-Ubbadhi
died: 860
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - البجائي
    - الأبذي
ids:
  shamela: 2079
  openiti: 0860ShihabUbbadhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
