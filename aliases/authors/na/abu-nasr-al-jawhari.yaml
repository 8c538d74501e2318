id: abu-nasr-al-jawhari
name:
  ar: أبو نصر الجوهري
  en: Abu Nasr al-Jawhari
  translit: Abū Naṣr al-Jawharī
died: 393 or 400
prominence: 4
fields:
  - philologist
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
  tdv: cevheri-ismail-b-hammad
note: Lexicographer from Farab who settled in Nishapur.
sources:
  - work: kahhala
    at: 2/267
    for:
      - name
    says:
      died: 393
  - work: hadiyya
    at: 1/209
    for:
      - name
    says:
      died: 393
  - work: tdv
    at: cevheri-ismail-b-hammad
    says:
      died: 400
  - work: shamela
    says:
      died: 393
review:
  status: model-labelled
