id: taqi-al-din-al-fasi
name:
  ar: تقي الدين الفاسي
  en: Taqi al-Din al-Fasi
died: 832
prominence: 2
aliases:
  known-as:
    - التقي الفاسي
  full:
    - محمد بن أحمد بن علي
  kunya:
    - أبو الطيب
  laqab:
    - تقي الدين
  nisba:
    - الفاسي
    - المكي
    - الحسني
    - المالكي
ids:
  shamela: 1058
  openiti: 0832TaqiFasi
  wikidata: Q7684920
  viaf: "90049646"
  tdv: fasi-takiyyuddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
