id: abu-muhammad-al-sirafi
name:
  ar: أبو محمد السيرافي
  en: Abu Muhammad al-Sirafi
born: 330
died: 385
prominence: 2
regions:
  - iraq
teachers:
  - abu-said-al-sirafi
aliases:
  known-as:
    - ابن السيرافي
  full:
    - يوسف بن الحسن بن عبد الله بن المرزبان
  kunya:
    - أبو محمد
  nisba:
    - السيرافي
ids:
  shamela: 2390
  openiti: 0385IbnHasanSirafi
  tdv: sirafi-yusuf-b-hasan
sources:
  - work: kahhala
    at: 13/291
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/549
    for:
      - name
      - died
  - work: tdv
    at: sirafi-yusuf-b-hasan
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
