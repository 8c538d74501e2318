id: abd-al-rahim-ibn-ali-al-isnai
name:
  ar: عبد الرحيم بن علي الإسنائي
  en: Abd al-Rahim ibn Ali al-Isna'i
died: 709
prominence: 1
fields:
  - grammarian
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد الرحيم بن علي بن هبة الله
  nisba:
    - الإسنائي
sources:
  - work: kahhala
    at: 5/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/561
    for:
      - name
      - died
review:
  status: model-labelled
