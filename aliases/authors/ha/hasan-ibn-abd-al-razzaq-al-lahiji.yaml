id: hasan-ibn-abd-al-razzaq-al-lahiji
name:
  ar: حسن بن عبد الرزاق اللاهيجي
  en: Hasan ibn Abd al-Razzaq al-Lahiji
died: 1121
prominence: 1
tradition: twelver
fields:
  - philosopher
  - theologian
regions:
  - iran
aliases:
  full:
    - حسن بن عبد الرزاق بن علي بن الحسين
  nisba:
    - القمي
sources:
  - work: kahhala
    at: 3/235
    for:
      - name
      - died
  - work: fihrist
    at: person_60944944
    for:
      - name
review:
  status: model-labelled
