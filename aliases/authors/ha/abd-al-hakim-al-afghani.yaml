id: abd-al-hakim-al-afghani
name:
  ar: عبد الحكيم الأفغاني
  en: Abd al-Hakim al-Afghani
born: 1251
died: 1326
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  nisba:
    - القندهاري
sources:
  - work: kahhala
    at: 5/94
    for:
      - name
      - born
      - died
review:
  status: model-labelled
