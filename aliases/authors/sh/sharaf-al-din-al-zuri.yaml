id: sharaf-al-din-al-zuri
name:
  ar: شرف الدين الزرعي
  en: Sharaf al-Din al-Zur'i
died: 779
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  laqab:
    - شرف الدين
  nisba:
    - الزرعي
sources:
  - work: kahhala
    at: 11/222
    for:
      - name
      - died
      - school
review:
  status: model-labelled
