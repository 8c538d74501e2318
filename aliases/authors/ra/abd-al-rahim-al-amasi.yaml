id: abd-al-rahim-al-amasi
name:
  ar: عبد الرحيم الأماسي
  en: Abd al-Rahim al-Amasi
born: 1177
died: 1232
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الرحيم بن إسماعيل بن مصطفى عاكف
  nisba:
    - المرزيفوني
    - الأماسي
sources:
  - work: kahhala
    at: 5/202
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/565
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
