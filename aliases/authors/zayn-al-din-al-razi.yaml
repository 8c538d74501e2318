id: zayn-al-din-al-razi
name:
  ar: زين الدين الرازي
  en: Zayn al-Din al-Razi
died: 666
prominence: 3
aliases:
  full:
    - محمد بن أبي بكر بن عبد القادر
  kunya:
    - أبو عبد الله
  laqab:
    - زين الدين
  nisba:
    - الرازي
    - الحنفي
ids:
  shamela: 896
  openiti: 0666IbnAbiBakrZaynDinRazi
  wikidata: Q12240061
review:
  status: model-labelled
