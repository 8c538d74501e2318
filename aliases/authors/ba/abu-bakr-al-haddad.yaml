id: abu-bakr-al-haddad
name:
  ar: أبو بكر الحداد
  en: Abu Bakr al-Haddad
died: 800
prominence: 2
aliases:
  full:
    - أبو بكر بن علي بن محمد
  nisba:
    - الحدادي
    - العبادي
    - الزبيدي
    - اليمني
    - الحنفي
ids:
  shamela: 3139
  openiti: 0800IbnCaliYamaniZabidi
  tdv: haddad-ebu-bekir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
