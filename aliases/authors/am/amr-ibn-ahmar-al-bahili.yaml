id: amr-ibn-ahmar-al-bahili
name:
  ar: عمرو بن أحمر الباهلي
  en: Amr ibn Ahmar al-Bahili
died: about 75
prominence: 2
fields:
  - poet
aliases:
  known-as:
    - ابن أحمر
  kunya:
    - أبو الخطاب
ids:
  tdv: ibn-ahmer
sources:
  - work: tdv
    at: ibn-ahmer
    for:
      - name
review:
  status: model-labelled
