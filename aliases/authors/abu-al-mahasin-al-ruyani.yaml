id: abu-al-mahasin-al-ruyani
name:
  ar: أبو المحاسن الروياني
  en: Abu al-Mahasin al-Ruyani
died: 502
prominence: 3
aliases:
  known-as:
    - الروياني
    - عبد الواحد الروياني
  full:
    - عبد الواحد بن إسماعيل بن أحمد
  kunya:
    - أبو المحاسن
  laqab:
    - فخر الإسلام
  nisba:
    - الروياني
    - الطبري
    - الشافعي
ids:
  shamela: 2773
  openiti: 0502CabdWahidRuyani
  wikidata: Q124768100
review:
  status: model-labelled
