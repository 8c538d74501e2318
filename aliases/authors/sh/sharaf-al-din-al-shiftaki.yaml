id: sharaf-al-din-al-shiftaki
name:
  ar: شرف الدين الشيفتكي
  en: Sharaf al-Din al-Shiftaki
died: 907
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - علي بن عبد الله
  laqab:
    - شرف الدين
  nisba:
    - الشيفتكي
    - الشيرازي
sources:
  - work: kahhala
    at: 7/136
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/740
    for:
      - name
      - died
      - school
review:
  status: model-labelled
