id: abu-bakr-ibn-al-anbari
name:
  ar: أبو بكر ابن الأنباري
  en: Abu Bakr Ibn al-Anbari
died: 328
prominence: 3
aliases:
  known-as:
    - ابن الأنباري
    - أبو بكر الأنباري
  full:
    - محمد بن القاسم بن محمد بن بشار
  kunya:
    - أبو بكر
  nisba:
    - الأنباري
ids:
  shamela: 1193
  openiti: 0328AbuBakrIbnAnbari
  wikidata: Q12240097
review:
  status: model-labelled
