id: abu-said-al-sirafi
name:
  ar: أبو سعيد السيرافي
  en: Abu Sa'id al-Sirafi
  translit: Abū Saʻīd al-Sīrāfī
born: about 284
died: 368
prominence: 3
school: hanafi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
