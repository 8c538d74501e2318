id: al-fadl-ibn-marwan
name:
  ar: الفضل بن مروان
  en: al-Fadl ibn Marwan
  translit: al-Faḍl ibn Marwān
died: 250
prominence: 1
fields:
  - statesman
regions:
  - iraq
aliases:
  full:
    - الفضل بن مروان بن ماسرجس
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 8/72
    for:
      - name
      - died
  - work: hadiyya
    at: 1/818
    for:
      - name
      - died
review:
  status: model-labelled
