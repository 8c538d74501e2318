id: baha-al-din-ibn-shaddad
name:
  ar: بهاء الدين ابن شداد
  en: Baha al-Din Ibn Shaddad
died: 632
prominence: 3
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
review:
  status: model-labelled
