id: umar-ibn-al-hasan-al-samarqandi
name:
  ar: عمر بن الحسن السمرقندي
  en: Umar ibn al-Hasan al-Samarqandi
died: after 840
prominence: 1
school: hanafi
aliases:
  full:
    - عمر بن الحسن
  kunya:
    - أبو حفص
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 7/282
    for:
      - name
      - school
    says:
      died: alive in 840
  - work: hadiyya
    at: 1/793
    for:
      - name
      - school
review:
  status: model-labelled
