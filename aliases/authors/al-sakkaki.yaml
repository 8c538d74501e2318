id: al-sakkaki
name:
  ar: السكاكي
  en: al-Sakkaki
died: 626
prominence: 3
aliases:
  full:
    - يوسف بن أبي بكر بن محمد
  kunya:
    - أبو يعقوب
  laqab:
    - سراج الدين
  nisba:
    - السكاكي
    - الخوارزمي
    - الحنفي
ids:
  shamela: 886
  openiti: 0626IbnMuhammadKhwarazmiSakkaki
  wikidata: Q719328
review:
  status: model-labelled
