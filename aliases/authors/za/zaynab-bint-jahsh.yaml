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
  full:
    - زينب بنت جحش بن رئاب
  nisba:
    - الأسدية
ids:
  tdv: zeyneb-bint-cahs
sources:
  - work: taqrib
    at: "8594"
    for:
      - name
      - aliases
  - work: tdv
    at: zeyneb-bint-cahs
    for:
      - name
      - died
review:
  status: model-labelled
