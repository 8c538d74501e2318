id: abd-al-razzaq-ibn-sallum
name:
  ar: عبد الرزاق بن سلوم
  en: Abd al-Razzaq ibn Sallum
died: 1254
prominence: 1
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - عبد الرزاق بن محمد بن علي بن سلوم
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 5/219
    for:
      - name
      - died
review:
  status: model-labelled
