id: ahmad-zaki-basha
name:
  ar: أحمد زكي باشا
  en: Ahmad Zaki Basha
  translit: Aḥmad Zakī Bāshā
born: 1284
died: 1353
prominence: 2
fields:
  - philologist
regions:
  - egypt
aliases:
  known-as:
    - شيخ العروبة
  full:
    - أحمد زكي بن إبراهيم بن عبد الله
sources:
  - work: kahhala
    at: 1/225
    for:
      - name
      - born
      - died
review:
  status: model-labelled
