id: ismail-ibn-mustafa-al-amasi
name:
  ar: إسماعيل بن مصطفى الأماسي
  en: Isma'il ibn Mustafa al-Amasi
died: 1192
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - إسماعيل بن مصطفى عاكف بن بيرام
  nisba:
    - المرزيفوني
    - الأماسي
    - الرومي
sources:
  - work: kahhala
    at: 2/296
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/221
    for:
      - name
      - died
      - school
review:
  status: model-labelled
