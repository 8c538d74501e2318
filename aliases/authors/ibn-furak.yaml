id: ibn-furak
name:
  ar: ابن فورك
  en: Ibn Furak
died: 406
prominence: 3
aliases:
  full:
    - محمد بن الحسن بن فورك
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
    - الأصفهاني
    - الأنصاري
ids:
  shamela: 1665
  openiti: 0406IbnFurakIsbahani
  wikidata: Q12177901
review:
  status: model-labelled
