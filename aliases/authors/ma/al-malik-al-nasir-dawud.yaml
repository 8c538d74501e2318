id: al-malik-al-nasir-dawud
name:
  ar: الملك الناصر داود
  en: al-Malik al-Nasir Dawud
born: 603
died: 656
prominence: 2
fields:
  - statesman
  - poet
regions:
  - syria
aliases:
  full:
    - داود بن عيسى بن محمد بن أيوب
  laqab:
    - صلاح الدين
  nisba:
    - الأيوبي
sources:
  - work: kahhala
    at: 4/141
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/360
    for:
      - name
      - born
      - died
review:
  status: model-labelled
