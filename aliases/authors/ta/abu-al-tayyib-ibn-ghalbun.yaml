id: abu-al-tayyib-ibn-ghalbun
name:
  ar: أبو الطيب ابن غلبون
  en: Abu al-Tayyib Ibn Ghalbun
  translit: Abū al-Ṭayyib Ibn Ghalbūn
died: 389
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  known-as:
    - ابن غلبون
  full:
    - عبد المنعم بن عبيد الله بن غلبون
  nisba:
    - الحلبي
ids:
  tdv: ibn-galbun-ebut-tayyib
sources:
  - work: kahhala
    at: 6/194
    for:
      - name
      - died
  - work: hadiyya
    at: 1/629
    for:
      - name
      - died
  - work: tdv
    at: ibn-galbun-ebut-tayyib
    for:
      - name
      - died
review:
  status: model-labelled
