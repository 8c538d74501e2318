id: ibn-sallam-al-jumahi
name:
  ar: ابن سلام الجمحي
  en: Ibn Sallam al-Jumahi
died: 232 or 231
prominence: 3
aliases:
  known-as:
    - ابن سلام
    - الجمحي
  full:
    - محمد بن سلام بن عبيد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الجمحي
    - البصري
ids:
  shamela: 792
  openiti: 0231IbnSallamJumahi
  wikidata: Q6536134
review:
  status: model-labelled
