id: abd-al-wahhab-al-urdi
name:
  ar: عبد الوهاب العرضي
  en: Abd al-Wahhab al-Urdi
died: 967
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن إبراهيم
  nisba:
    - الحلبي
    - العرضي
sources:
  - work: kahhala
    at: 6/216
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/640
    for:
      - name
      - died
      - school
review:
  status: model-labelled
