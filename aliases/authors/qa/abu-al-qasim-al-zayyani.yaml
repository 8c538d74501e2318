id: abu-al-qasim-al-zayyani
name:
  ar: أبو القاسم الزياني
  en: Abu al-Qasim al-Zayyani
  translit: Abū al-Qāsim al-Zayyānī
born: 1147
died: 1249
prominence: 2
fields:
  - historian
  - statesman
regions:
  - morocco
aliases:
  full:
    - أبو القاسم بن أحمد
ids:
  tdv: zeyyani
sources:
  - work: kahhala
    at: 8/93
    for:
      - name
      - born
      - died
  - work: tdv
    at: zeyyani
    for:
      - name
      - died
review:
  status: model-labelled
