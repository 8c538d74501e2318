id: sahl-ibn-al-marzuban
name:
  ar: سهل بن المرزبان
  en: Sahl ibn al-Marzuban
died: about 420
prominence: 1
fields:
  - litterateur
regions:
  - khurasan
aliases:
  kunya:
    - أبو نصر
sources:
  - work: kahhala
    at: 4/286
    for:
      - name
      - died
review:
  status: model-labelled
