id: al-sighnaqi
name:
  ar: السغناقي
  en: al-Sighnaqi
died: 711 or 714
prominence: 2
school: hanafi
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
  tdv: signaki
sources:
  - work: kahhala
    at: 4/28
    for:
      - school
    says:
      died: 711
  - work: hadiyya
    at: 1/314
    for:
      - name
      - school
    says:
      died: 711
  - work: tdv
    at: signaki
    for:
      - name
    says:
      died: 714
  - work: shamela
    says:
      died: 711
review:
  status: model-labelled
