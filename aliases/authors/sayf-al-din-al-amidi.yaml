id: sayf-al-din-al-amidi
name:
  ar: سيف الدين الآمدي
  en: Sayf al-Din al-Amidi
died: 631
prominence: 4
aliases:
  known-as:
    - الآمدي
  full:
    - علي بن أبي علي بن محمد
  kunya:
    - أبو الحسن
  laqab:
    - سيف الدين
  nisba:
    - الآمدي
    - التغلبي
    - الثعلبي
    - الشافعي
ids:
  shamela: 95
  openiti: 0631SayfDinAmidi
  wikidata: Q292484
review:
  status: model-labelled
