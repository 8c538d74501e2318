id: abd-al-rahman-ibn-salm-al-razi
name:
  ar: عبد الرحمن بن سلم الرازي
  en: Abd al-Rahman ibn Salm al-Razi
died: 291
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - عبد الرحمن بن محمد بن سلم
  kunya:
    - أبو يحيى
  nisba:
    - الرازي
sources:
  - work: hadiyya
    at: 1/513
    for:
      - name
      - died
review:
  status: model-labelled
