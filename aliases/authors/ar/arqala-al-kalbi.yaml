id: arqala-al-kalbi
name:
  ar: عرقلة الكلبي
  en: Arqala al-Kalbi
  translit: ʻArqalah al-Kalbī
born: 486
died: 567
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - حسان بن نمير
  kunya:
    - أبو الندى
ids:
  openiti: 0567CarqalaKalbi
sources:
  - work: kahhala
    at: 3/192
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0567CarqalaKalbi
    for:
      - name
      - died
review:
  status: model-labelled
