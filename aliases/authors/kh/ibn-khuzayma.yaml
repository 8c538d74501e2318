id: ibn-khuzayma
name:
  ar: ابن خزيمة
  en: Ibn Khuzayma
  translit: Ibn Khuzaymah
born: 223
died: 311
prominence: 4
school: shafii
tradition: sunni
regions:
  - khurasan
teachers:
  - al-muzani
  - al-bukhari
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
  tdv: ibn-huzeyme
note: Traditionist and jurist of Nishapur.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
