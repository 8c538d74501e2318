id: sufyan-al-thawri
name:
  ar: سفيان الثوري
  en: Sufyan al-Thawri
  translit: Sufyān al-Thawrī
born: 97
died: 161
prominence: 4
tradition: sunni
regions:
  - iraq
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
  tdv: sufyan-es-sevri
note: Traditionist, jurist and ascetic of Kufa.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
