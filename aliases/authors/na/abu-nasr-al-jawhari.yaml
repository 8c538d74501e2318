id: abu-nasr-al-jawhari
name:
  ar: أبو نصر الجوهري
  en: Abu Nasr al-Jawhari
  translit: Abū Naṣr al-Jawharī
died: 393 or 400
prominence: 4
regions:
  - khurasan
teachers:
  - abu-ali-al-farisi
  - abu-said-al-sirafi
aliases:
  known-as:
    - الجوهري
  full:
    - إسماعيل بن حماد
  kunya:
    - أبو نصر
  nisba:
    - الجوهري
    - الفارابي
ids:
  shamela: 888
  openiti: 0393IbnHammadJawhari
  wikidata: Q403498
  viaf: "89825396"
note: Lexicographer from Farab who settled in Nishapur.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
