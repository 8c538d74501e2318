id: al-uqayli
name:
  ar: العقيلي
  en: al-Uqayli
died: 322
prominence: 3
aliases:
  full:
    - محمد بن عمرو بن موسى بن حماد
  kunya:
    - أبو جعفر
  nisba:
    - العقيلي
    - المكي
ids:
  shamela: 312
  openiti: 0322AbuJacfarCuqayli
  wikidata: Q12177922
review:
  status: model-labelled
