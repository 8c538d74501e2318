id: shafi-ibn-umar-al-jili
name:
  ar: شافع بن عمر الجيلي
  en: Shafi ibn Umar al-Jili
died: 741
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - شافع بن عمر بن إسماعيل
  laqab:
    - ركن الدين
  nisba:
    - الجيلي
sources:
  - work: kahhala
    at: 4/289
    for:
      - name
      - died
  - work: hadiyya
    at: 1/414
    for:
      - name
      - died
      - school
review:
  status: model-labelled
