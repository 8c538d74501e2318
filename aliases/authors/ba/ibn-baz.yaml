id: ibn-baz
name:
  ar: ابن باز
  en: Ibn Baz
  translit: Ibn Bāz
born: 1330
died: 1420
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
  - traditionist
regions:
  - najd
  - hijaz
teachers:
  - muhammad-ibn-ibrahim-al-al-shaykh
aliases:
  known-as:
    - عبد العزيز بن باز
  full:
    - عبد العزيز بن عبد الله بن عبد الرحمن بن باز
  kunya:
    - أبو عبد الله
ids:
  shamela: 67
  openiti: 1420IbnBaz
  wikidata: Q307193
  tdv: abdulaziz-b-baz
note: Salafi scholar and Grand Mufti of Saudi Arabia.
sources:
  - work: tdv
    at: abdulaziz-b-baz
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
