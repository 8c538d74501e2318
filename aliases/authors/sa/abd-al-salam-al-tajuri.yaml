id: abd-al-salam-al-tajuri
name:
  ar: عبد السلام التاجوري
  en: Abd al-Salam al-Tajuri
died: 1139
prominence: 1
school: maliki
fields:
  - jurist
  - sufi
regions:
  - maghrib
aliases:
  full:
    - عبد السلام بن عثمان
  nisba:
    - التاجوري
    - الطرابلسي
sources:
  - work: kahhala
    at: 5/228
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/572
    for:
      - name
      - died
      - school
review:
  status: model-labelled
