id: zaynab-bint-ali
name:
  ar: زينب بنت علي
  en: Zaynab bint Ali
  translit: Zaynab bint ʻAlī
died: about 62
prominence: 4
regions:
  - hijaz
aliases:
  known-as:
    - زينب الكبرى
  full:
    - زينب بنت علي بن أبي طالب
ids:
  tdv: zeyneb-bint-ali
sources:
  - work: tdv
    at: zeyneb-bint-ali
    for:
      - name
review:
  status: model-labelled
