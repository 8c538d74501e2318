id: abu-al-hasan-al-sindi
name:
  ar: أبو الحسن السندي
  en: Abu al-Hasan al-Sindi
died: 1138
prominence: 3
aliases:
  known-as:
    - السندي
  full:
    - محمد بن عبد الهادي
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - السندي
    - التتوي
    - المدني
    - الحنفي
ids:
  shamela: 471
  openiti: 1138IbnCabdHadiNurDinSindi
  wikidata: Q27907496
review:
  status: model-labelled
