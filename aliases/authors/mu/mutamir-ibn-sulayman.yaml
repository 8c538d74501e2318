id: mutamir-ibn-sulayman
name:
  ar: معتمر بن سليمان
  en: Mu'tamir ibn Sulayman
  translit: Muʻtamir ibn Sulaymān
born: 106
died: 187
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - معتمر بن سليمان بن طرخان
  kunya:
    - أبو محمد
  nisba:
    - التيمي
ids:
  tdv: mutemir-b-suleyman
sources:
  - work: kahhala
    at: 12/304
    for:
      - name
      - born
      - died
  - work: tdv
    at: mutemir-b-suleyman
    for:
      - name
      - born
      - died
review:
  status: model-labelled
