id: abu-bakr-al-haddad
name:
  ar: أبو بكر الحداد
  en: Abu Bakr al-Haddad
died: 800
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 3/67
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/235
    for:
      - name
      - died
      - school
  - work: tdv
    at: haddad-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
