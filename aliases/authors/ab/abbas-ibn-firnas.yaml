id: abbas-ibn-firnas
name:
  ar: عباس بن فرناس
  en: Abbas ibn Firnas
died: 274
prominence: 2
fields:
  - astronomer
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن فرناس
  kunya:
    - أبو القاسم
ids:
  tdv: abbas-b-firnas
sources:
  - work: tdv
    at: abbas-b-firnas
    for:
      - name
      - died
review:
  status: model-labelled
