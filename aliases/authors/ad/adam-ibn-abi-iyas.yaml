id: adam-ibn-abi-iyas
name:
  ar: آدم بن أبي إياس
  en: Adam ibn Abi Iyas
died: 220 or 221
prominence: 2
regions:
  - palestine
aliases:
  ism:
    - آدم
  kunya:
    - أبو الحسن
  nisba:
    - العسقلاني
    - الخراساني
ids:
  shamela: 2218
  openiti: 0221IbnAbiIyasCasqalani
  tdv: adem-b-ebu-iyas
review:
  status: model-labelled
