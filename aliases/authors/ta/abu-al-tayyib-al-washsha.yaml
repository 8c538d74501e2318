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
  - work: kahhala
    at: 8/231
    for:
      - name
      - died
  - work: kahhala
    at: 9/44
    for:
      - name
      - died
  - work: hadiyya
    at: 2/24
    for:
      - name
      - died
  - work: tdv
    at: vessa
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
