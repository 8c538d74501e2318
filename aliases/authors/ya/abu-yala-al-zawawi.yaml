id: abu-yala-al-zawawi
name:
  ar: أبو يعلى الزواوي
  en: Abu Ya'la al-Zawawi
died: 1373
prominence: 1
aliases:
  ism:
    - محمد السعيد
ids:
  shamela: 2593
  openiti: 1373AbuYaclaZuwawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
