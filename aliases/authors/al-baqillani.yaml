id: al-baqillani
name:
  ar: الباقلاني
  en: al-Baqillani
died: 403
prominence: 4
aliases:
  known-as:
    - ابن الباقلاني
    - القاضي أبو بكر الباقلاني
  full:
    - محمد بن الطيب بن محمد بن جعفر
  kunya:
    - أبو بكر
  nisba:
    - الباقلاني
    - البصري
    - المالكي
    - الأشعري
ids:
  shamela: 15
  openiti: 0403AbuBakrBaqillani
  wikidata: Q2608002
review:
  status: model-labelled
