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
  - work: kahhala
    at: 3/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/267
    for:
      - name
      - born
      - died
  - work: tdv
    at: sukkeri
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
