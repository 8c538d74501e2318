id: al-qasim-ibn-al-qasim-al-wasiti
name:
  ar: القاسم بن القاسم الواسطي
  en: al-Qasim ibn al-Qasim al-Wasiti
born: 550
died: 626
prominence: 1
fields:
  - grammarian
  - litterateur
regions:
  - iraq
  - syria
aliases:
  full:
    - القاسم بن القاسم بن عمر بن منصور
  kunya:
    - أبو محمد
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 8/111
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/829
    for:
      - name
      - born
      - died
review:
  status: model-labelled
