id: baha-al-din-ibn-shaddad
name:
  ar: بهاء الدين ابن شداد
  en: Baha al-Din Ibn Shaddad
  translit: Bahāʼ al-Dīn ibn Shaddād
born: 539
died: 632
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - jazira
  - syria
aliases:
  known-as:
    - ابن شداد
  full:
    - يوسف بن رافع بن تميم
  kunya:
    - أبو المحاسن
  laqab:
    - بهاء الدين
  nisba:
    - الأسدي
    - الموصلي
ids:
  shamela: 618
  openiti: 0632BahaDinIbnShaddad
  wikidata: Q253568
  viaf: "71651360"
  tdv: ibn-seddad-bahaeddin
note: Judge and biographer of Saladin, not the topographer Izz al-Din Ibn Shaddad.
sources:
  - work: kahhala
    at: 13/299
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/553
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن شداد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-seddad-bahaeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
