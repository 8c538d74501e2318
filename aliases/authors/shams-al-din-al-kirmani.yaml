id: shams-al-din-al-kirmani
name:
  ar: شمس الدين الكرماني
  en: Shams al-Din al-Kirmani
died: 786
prominence: 3
aliases:
  known-as:
    - الكرماني
  full:
    - محمد بن يوسف بن علي
  laqab:
    - شمس الدين
  nisba:
    - الكرماني
    - البغدادي
    - الشافعي
ids:
  shamela: 2656
  openiti: 0786ShamsDinKirmani
  wikidata: Q7487680
review:
  status: model-labelled
