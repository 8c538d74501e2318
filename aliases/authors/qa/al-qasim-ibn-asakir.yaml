id: al-qasim-ibn-asakir
name:
  ar: القاسم ابن عساكر
  en: al-Qasim Ibn Asakir
  translit: al-Qāsim Ibn ʻAsākir
born: 527
died: 600
prominence: 2
school: shafii
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن عساكر
  full:
    - القاسم بن علي بن الحسن
  kunya:
    - أبو محمد
  laqab:
    - بهاء الدين
  nisba:
    - الدمشقي
ids:
  openiti: 0600QasimIbnCasakir
  tdv: ibn-asakir-ebu-muhammed
sources:
  - work: kahhala
    at: 8/106
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/828
    for:
      - name
      - died
  - work: openiti
    at: 0600QasimIbnCasakir
    for:
      - name
      - died
  - work: tdv
    at: ibn-asakir-ebu-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
