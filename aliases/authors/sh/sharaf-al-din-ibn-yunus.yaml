id: sharaf-al-din-ibn-yunus
name:
  ar: شرف الدين ابن يونس
  en: Sharaf al-Din Ibn Yunus
born: 575
died: 622
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - jazira
aliases:
  full:
    - أحمد بن موسى بن يونس بن محمد بن منعة
  kunya:
    - أبو الفضل
  laqab:
    - شرف الدين
  nisba:
    - الإربلي
    - الموصلي
sources:
  - work: kahhala
    at: 2/190
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
