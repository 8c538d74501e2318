id: abd-allah-ibn-al-hasan-al-dawwari
name:
  ar: عبد الله بن الحسن الدواري
  en: Abd Allah ibn al-Hasan al-Dawwari
born: 715
died: 800
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن الحسن
  nisba:
    - الدواري
    - الصعدي
sources:
  - work: kahhala
    at: 6/44
    for:
      - name
      - born
      - died
review:
  status: model-labelled
