id: muhammad-ibn-arraq
name:
  ar: محمد ابن عراق
  en: Muhammad Ibn Arraq
  translit: Muḥammad Ibn ʻArrāq
born: 878
died: 933
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - syria
  - hijaz
aliases:
  known-as:
    - ابن عراق
  full:
    - محمد بن علي بن عبد الرحمن
  kunya:
    - أبو علي
  laqab:
    - شمس الدين
  nisba:
    - الكناني
    - الدمشقي
ids:
  tdv: ibn-arrak-muhammed-b-ali
sources:
  - work: kahhala
    at: 11/21
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/232
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-arrak-muhammed-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
