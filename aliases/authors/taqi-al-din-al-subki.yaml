id: taqi-al-din-al-subki
name:
  ar: تقي الدين السبكي
  en: Taqi al-Din al-Subki
died: 756
prominence: 4
aliases:
  known-as:
    - السبكي
    - التقي السبكي
  full:
    - علي بن عبد الكافي بن علي
  kunya:
    - أبو الحسن
  laqab:
    - تقي الدين
  nisba:
    - السبكي
    - الأنصاري
    - الشافعي
ids:
  shamela: 437
  openiti: 0756TaqiDinSubki
  wikidata: Q12202948
review:
  status: model-labelled
