id: amid-al-ruasa-muhammad-ibn-ayyub
name:
  ar: عميد الرؤساء محمد بن أيوب
  en: Amid al-Ru'asa Muhammad ibn Ayyub
born: 370
died: 448
prominence: 1
fields:
  - statesman
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن أيوب بن سليمان
  kunya:
    - أبو طالب
  nisba:
    - المدائني
sources:
  - work: kahhala
    at: 9/82
    for:
      - name
      - born
      - died
review:
  status: model-labelled
