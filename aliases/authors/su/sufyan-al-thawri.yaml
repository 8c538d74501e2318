id: sufyan-al-thawri
name:
  ar: سفيان الثوري
  en: Sufyan al-Thawri
  translit: Sufyān al-Thawrī
born: 97
died: 161
prominence: 4
tradition: sunni
fields:
  - traditionist
  - jurist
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
  - work: kahhala
    at: 4/234
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/387
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "2445"
    for:
      - name
  - work: tdv
    at: sufyan-es-sevri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
