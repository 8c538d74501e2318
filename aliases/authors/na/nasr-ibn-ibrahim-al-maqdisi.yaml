id: nasr-ibn-ibrahim-al-maqdisi
name:
  ar: نصر بن إبراهيم المقدسي
  en: Nasr ibn Ibrahim al-Maqdisi
born: 407
died: 490
prominence: 2
school: shafii
regions:
  - syria
teachers:
  - sulaym-al-razi
aliases:
  known-as:
    - نصر المقدسي
    - أبو الفتح المقدسي
    - ابن أبي حافظ
  full:
    - نصر بن إبراهيم بن نصر بن إبراهيم بن داود
  kunya:
    - أبو الفتح
  nisba:
    - المقدسي
    - النابلسي
ids:
  shamela:
    - 2238
    - 1963
  openiti: 0490IbnIbrahimNabulusi
  tdv: makdisi-nasr-b-ibrahim
sources:
  - work: kahhala
    at: 13/87
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/490
    for:
      - name
      - died
  - work: zirikli
    at: المقدسي، ابن أبي حافظ
    for:
      - name
      - died
  - work: tdv
    at: makdisi-nasr-b-ibrahim
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
