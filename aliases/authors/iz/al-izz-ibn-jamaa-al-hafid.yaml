id: al-izz-ibn-jamaa-al-hafid
name:
  ar: العز ابن جماعة الحفيد
  en: al-Izz Ibn Jama'a al-Hafid
died: 819
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن أبي بكر بن عبد العزيز
  laqab:
    - عز الدين
ids:
  shamela: 2704
  openiti: 0819CizzDinIbnJamaca
  tdv: ibn-cemaa-muhammed-b-ebu-bekir
sources:
  - work: kahhala
    at: 9/111
    for:
      - died
      - school
  - work: tdv
    at: ibn-cemaa-muhammed-b-ebu-bekir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
