id: al-sighnaqi
name:
  ar: السغناقي
  en: al-Sighnaqi
died: 711 or 714
prominence: 2
aliases:
  known-as:
    - الحسام السغناقي
  full:
    - الحسين بن علي بن حجاج
  laqab:
    - حسام الدين
  nisba:
    - السغناقي
    - الصغناقي
    - الحنفي
ids:
  shamela: 2768
  openiti: 0711HussamDinSighnaqi
  wikidata: Q12530134
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
