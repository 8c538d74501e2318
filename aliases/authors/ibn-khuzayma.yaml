id: ibn-khuzayma
name:
  ar: ابن خزيمة
  en: Ibn Khuzayma
died: 311
prominence: 4
aliases:
  full:
    - محمد بن إسحاق بن خزيمة
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
    - السلمي
    - الشافعي
  epithet:
    - إمام الأئمة
ids:
  shamela: 236
  openiti: 0311IbnKhuzaymaNaysaburi
  wikidata: Q3814358
review:
  status: model-labelled
