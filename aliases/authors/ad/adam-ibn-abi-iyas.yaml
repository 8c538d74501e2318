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
sources:
  - work: hadiyya
    at: 1/1
    for:
      - name
    says:
      died: 220
  - work: taqrib
    at: "132"
    for:
      - name
    says:
      died: 221
  - work: tdv
    at: adem-b-ebu-iyas
    for:
      - name
    says:
      died: 220
review:
  status: model-labelled
