id: ibn-ajiba
name:
  ar: ابن عجيبة
  en: Ibn Ajiba
  translit: Ibn ʻAjībah
born: 1160 or 1161
died: 1224
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
  - exegete
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن المهدي بن عجيبة
  kunya:
    - أبو العباس
  nisba:
    - الحسني
    - الأنجري
    - التطواني
ids:
  shamela: 135
  openiti: 1224IbnCajiba
  wikidata: Q2827461
  tdv: ibn-acibe
sources:
  - work: kahhala
    at: 2/163
    for:
      - name
      - died
    says:
      born: 1160
  - work: tdv
    at: ibn-acibe
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
