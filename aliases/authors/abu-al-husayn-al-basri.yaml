id: abu-al-husayn-al-basri
name:
  ar: أبو الحسين البصري
  en: Abu al-Husayn al-Basri
died: 436
prominence: 3
aliases:
  full:
    - محمد بن علي بن الطيب
  kunya:
    - أبو الحسين
  nisba:
    - البصري
    - المعتزلي
ids:
  shamela: 1696
  openiti: 0436IbnCaliBasri
  wikidata: Q4670019
review:
  status: model-labelled
