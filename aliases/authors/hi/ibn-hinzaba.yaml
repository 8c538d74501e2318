id: ibn-hinzaba
name:
  ar: ابن حنزابة
  en: Ibn Hinzaba
born: 308
died: 391
prominence: 2
fields:
  - statesman
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - ابن خنزابة
  full:
    - جعفر بن الفضل بن جعفر بن محمد بن موسى
  kunya:
    - أبو الفضل
ids:
  tdv: ibn-hinzabe
sources:
  - work: kahhala
    at: 3/142
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hinzabe
    for:
      - name
      - died
review:
  status: model-labelled
