id: abd-al-rahim-ibn-abi-al-lutf
name:
  ar: عبد الرحيم بن أبي اللطف
  en: Abd al-Rahim ibn Abi al-Lutf
born: 1037
died: 1104
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  nisba:
    - المقدسي
    - الحسيني
sources:
  - work: kahhala
    at: 5/211
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/564
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
