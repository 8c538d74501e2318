id: shukri-al-asali
name:
  ar: شكري العسلي
  en: Shukri al-Asali
  translit: Shukrī al-ʻAsalī
born: 1285
died: 1334
prominence: 1
fields:
  - statesman
regions:
  - syria
aliases:
  full:
    - شكري بن علي بن محمد
sources:
  - work: kahhala
    at: 4/304
    for:
      - name
      - born
      - died
review:
  status: model-labelled
