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
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 9/39
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/29
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-huzeyme
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
