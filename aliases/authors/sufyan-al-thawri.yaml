id: sufyan-al-thawri
name:
  ar: سفيان الثوري
  en: Sufyan al-Thawri
died: 161
prominence: 4
aliases:
  known-as:
    - الثوري
  full:
    - سفيان بن سعيد بن مسروق
  kunya:
    - أبو عبد الله
  nisba:
    - الثوري
    - الكوفي
ids:
  shamela: 138
  openiti: 0161SufyanThawri
  wikidata: Q205788
review:
  status: model-labelled
