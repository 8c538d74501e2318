id: al-shihab-al-ubbadhi
name:
  ar: الشهاب الأبذي
  en: al-Shihab al-Ubbadhi
born: 800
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
  - work: kahhala
    at: 2/150
    for:
      - born
      - died
  - work: zirikli
    at: الشهاب الأبذي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
