id: badr-al-din-al-farisi
name:
  ar: بدر الدين الفارسي
  en: Badr al-Din al-Farisi
  translit: Badr al-Dīn al-Fārisī
died: 677
prominence: 2
fields:
  - astronomer
  - physician
regions:
  - yemen
aliases:
  full:
    - محمد بن أبي بكر بن محمد
  kunya:
    - أبو عبد الله
ids:
  tdv: farisi-muhammed-b-ebu-bekir
sources:
  - work: kahhala
    at: 9/117
    for:
      - name
      - died
  - work: tdv
    at: farisi-muhammed-b-ebu-bekir
    for:
      - name
      - died
  - work: fihrist
    at: person_90740535
    for:
      - name
review:
  status: model-labelled
