id: abu-tahir-al-silafi
name:
  ar: أبو طاهر السلفي
  en: Abu Tahir al-Silafi
died: 576
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو طاهر
  laqab:
    - صدر الدين
  nisba:
    - السلفي
    - الأصبهاني
    - الشافعي
ids:
  shamela: 241
  openiti: 0576AbuTahirSilafi
  wikidata: Q12178070
review:
  status: model-labelled
