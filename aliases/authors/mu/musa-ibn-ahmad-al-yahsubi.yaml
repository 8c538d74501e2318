id: musa-ibn-ahmad-al-yahsubi
name:
  ar: موسى بن أحمد اليحصبي
  en: Musa ibn Ahmad al-Yahsubi
died: 377
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - موسى بن أحمد بن سعيد بن حسن
  kunya:
    - أبو محمد
  nisba:
    - اليحصبي
    - القرطبي
sources:
  - work: kahhala
    at: 13/34
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/478
    for:
      - name
      - died
      - school
review:
  status: model-labelled
