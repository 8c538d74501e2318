id: abu-said-al-sirafi
name:
  ar: أبو سعيد السيرافي
  en: Abu Sa'id al-Sirafi
  translit: Abū Saʻīd al-Sīrāfī
born: about 284
died: 368
prominence: 3
school: hanafi
fields:
  - grammarian
regions:
  - iraq
teachers:
  - abu-bakr-ibn-al-sarraj
  - ibn-durayd
  - ibn-mujahid
aliases:
  known-as:
    - السيرافي
  full:
    - الحسن بن عبد الله بن المرزبان
  kunya:
    - أبو سعيد
  nisba:
    - السيرافي
ids:
  shamela: 1158
  openiti: 0368AbuSacidSirafi
  wikidata: Q20384183
  tdv: sirafi-ebu-said
sources:
  - work: kahhala
    at: 3/242
    for:
      - name
      - died
    says:
      born: 284
  - work: hadiyya
    at: 1/271
    for:
      - name
      - died
      - school
    says:
      born: 290
  - work: tdv
    at: sirafi-ebu-said
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
