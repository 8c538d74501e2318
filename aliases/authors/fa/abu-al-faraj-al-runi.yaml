id: abu-al-faraj-al-runi
name:
  ar: أبو الفرج الروني
  en: Abu al-Faraj al-Runi
died: about 500
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  full:
    - أبو الفرج بن مسعود
ids:
  tdv: runi
sources:
  - work: tdv
    at: runi
    for:
      - name
review:
  status: model-labelled
