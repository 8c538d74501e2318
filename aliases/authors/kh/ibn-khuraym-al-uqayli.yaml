id: ibn-khuraym-al-uqayli
name:
  ar: ابن خريم العقيلي
  en: Ibn Khuraym al-Uqayli
  translit: Ibn Khuraym al-ʻUqaylī
died: 316
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن خريم بن محمد
  kunya:
    - أبو بكر
ids:
  openiti: 0316IbnKhuraym
sources:
  - work: openiti
    at: 0316IbnKhuraym
    for:
      - name
      - died
review:
  status: model-labelled
