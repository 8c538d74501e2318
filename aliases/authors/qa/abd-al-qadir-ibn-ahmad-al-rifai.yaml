id: abd-al-qadir-ibn-ahmad-al-rifai
name:
  ar: عبد القادر بن أحمد الرفاعي
  en: Abd al-Qadir ibn Ahmad al-Rifa'i
died: 1100
prominence: 1
school: shafii
aliases:
  nisba:
    - الرفاعي
sources:
  - work: kahhala
    at: 5/282
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/602
    for:
      - name
      - died
      - school
review:
  status: model-labelled
