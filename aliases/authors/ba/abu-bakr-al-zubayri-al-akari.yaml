id: abu-bakr-al-zubayri-al-akari
name:
  ar: أبو بكر الزبيري العكري
  en: Abu Bakr al-Zubayri al-Akari
died: 332
prominence: 1
aliases:
  full:
    - محمد بن بشر
  kunya:
    - أبو بكر
  nisba:
    - الزبيري
    - العكري
    - المصري
ids:
  shamela: 2213
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
