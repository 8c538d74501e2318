id: abu-shakur-al-salimi
name:
  ar: أبو شكور السالمي
  en: Abu Shakur al-Salimi
died: after 460
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - central-asia
aliases:
  full:
    - محمد بن عبد السيد بن شعيب
ids:
  tdv: ebu-sekur-es-salimi
sources:
  - work: tdv
    at: ebu-sekur-es-salimi
    for:
      - name
review:
  status: model-labelled
