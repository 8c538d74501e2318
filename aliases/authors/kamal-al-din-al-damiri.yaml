id: kamal-al-din-al-damiri
name:
  ar: كمال الدين الدميري
  en: Kamal al-Din al-Damiri
died: 808
prominence: 3
aliases:
  known-as:
    - الدميري
  full:
    - محمد بن موسى بن عيسى
  kunya:
    - أبو البقاء
  laqab:
    - كمال الدين
  nisba:
    - الدميري
    - الشافعي
ids:
  shamela: 1790
  openiti: 0808MuhammadDamiri
  wikidata: Q330616
review:
  status: model-labelled
