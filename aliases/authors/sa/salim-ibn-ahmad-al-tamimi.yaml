id: salim-ibn-ahmad-al-tamimi
name:
  ar: سالم بن أحمد التميمي
  en: Salim ibn Ahmad al-Tamimi
died: 611
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - سالم بن أحمد بن سالم بن أبي الصقر
  kunya:
    - أبو المرجى
  nisba:
    - التميمي
    - البغدادي
sources:
  - work: kahhala
    at: 4/201
    for:
      - name
      - died
  - work: hadiyya
    at: 1/381
    for:
      - name
      - died
review:
  status: model-labelled
