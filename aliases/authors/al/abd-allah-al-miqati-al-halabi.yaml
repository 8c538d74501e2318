id: abd-allah-al-miqati-al-halabi
name:
  ar: عبد الله الميقاتي الحلبي
  en: Abd Allah al-Miqati al-Halabi
died: 1223
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الله بن عبد الرحمن
  nisba:
    - الميقاتي
    - الحلبي
sources:
  - work: kahhala
    at: 6/68
    for:
      - name
      - died
      - school
review:
  status: model-labelled
