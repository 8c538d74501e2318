id: zaynab-bint-jahsh
name:
  ar: زينب بنت جحش
  en: Zaynab bint Jahsh
  translit: Zaynab bint Jaḥsh
died: 20
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - الأسدية
ids:
  tdv: zeyneb-bint-cahs
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
