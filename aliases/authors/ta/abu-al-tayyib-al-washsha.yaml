id: abu-al-tayyib-al-washsha
name:
  ar: أبو الطيب الوشاء
  en: Abu al-Tayyib al-Washsha
died: 325
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - الوشاء
  full:
    - محمد بن أحمد بن إسحاق بن يحيى
  kunya:
    - أبو الطيب
ids:
  shamela: 801
  openiti: 0325IbnIshaqWashsha
  tdv: vessa
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
