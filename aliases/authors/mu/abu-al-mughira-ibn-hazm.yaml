id: abu-al-mughira-ibn-hazm
name:
  ar: أبو المغيرة ابن حزم
  en: Abu al-Mughira Ibn Hazm
  translit: Abū al-Mughīrah Ibn Ḥazm
died: 438
prominence: 2
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  full:
    - عبد الوهاب بن أحمد بن عبد الرحمن
ids:
  tdv: ibn-hazm-ebul-mugire
sources:
  - work: kahhala
    at: 6/218
    for:
      - name
      - died
  - work: tdv
    at: ibn-hazm-ebul-mugire
    for:
      - name
      - died
review:
  status: model-labelled
