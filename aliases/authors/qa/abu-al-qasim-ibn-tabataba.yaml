id: abu-al-qasim-ibn-tabataba
name:
  ar: أبو القاسم ابن طباطبا
  en: Abu al-Qasim Ibn Tabataba
  translit: Abū al-Qāsim Ibn Ṭabāṭabā
died: 345
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  known-as:
    - ابن طباطبا
  full:
    - أحمد بن محمد
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 2/61
    for:
      - name
      - died
  - work: hadiyya
    at: 1/63
    for:
      - name
      - died
review:
  status: model-labelled
