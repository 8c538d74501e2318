id: abu-said-al-sukkari
name:
  ar: أبو سعيد السكري
  en: Abu Sa'id al-Sukkari
born: 212
died: 275
prominence: 2
regions:
  - iraq
teachers:
  - muhammad-ibn-habib
aliases:
  full:
    - الحسن بن الحسين
  kunya:
    - أبو سعيد
  nisba:
    - السكري
    - العتكي
ids:
  shamela: 3010
  openiti: 0275Sukkari
  viaf: "56865372"
  tdv: sukkeri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
