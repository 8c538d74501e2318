id: muhammad-ibn-samaa
name:
  ar: محمد بن سماعة
  en: Muhammad ibn Sama'a
  translit: Muḥammad ibn Samāʻah
born: 130
died: 233
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن سماعة
  full:
    - محمد بن سماعة بن عبيد الله
  kunya:
    - أبو عبد الله
  nisba:
    - التميمي
ids:
  tdv: ibn-semaa
sources:
  - work: kahhala
    at: 10/57
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/12
    for:
      - name
      - died
  - work: tdv
    at: ibn-semaa
    for:
      - name
      - born
      - died
review:
  status: model-labelled
