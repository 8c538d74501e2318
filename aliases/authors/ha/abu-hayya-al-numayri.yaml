id: abu-hayya-al-numayri
name:
  ar: أبو حية النميري
  en: Abu Hayya al-Numayri
died: 183
prominence: 1
aliases:
  full:
    - الهيثم بن الربيع
  kunya:
    - أبو حية
  nisba:
    - النميري
ids:
  shamela: 3009
  openiti: 0183AbuHayyaNumayri
  tdv: ebu-hayye-en-numeyri
sources:
  - work: tdv
    at: ebu-hayye-en-numeyri
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
