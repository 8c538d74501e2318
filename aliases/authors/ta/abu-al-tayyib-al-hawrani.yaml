id: abu-al-tayyib-al-hawrani
name:
  ar: أبو الطيب الحوراني
  en: Abu al-Tayyib al-Hawrani
died: 341
prominence: 1
aliases:
  full:
    - محمد بن حميد بن محمد بن سليمان
  kunya:
    - أبو الطيب
  nisba:
    - الحوراني
    - الكلابي
ids:
  shamela: 1867
  openiti: 0341IbnHamidHawrani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
