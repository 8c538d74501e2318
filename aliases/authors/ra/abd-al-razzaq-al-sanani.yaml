id: abd-al-razzaq-al-sanani
name:
  ar: عبد الرزاق الصنعاني
  en: Abd al-Razzaq al-San'ani
  translit: ʻAbd al-Razzāq al-Ṣanʻānī
born: 126
died: 211
prominence: 4
regions:
  - yemen
teachers:
  - mamar-ibn-rashid
  - sufyan-al-thawri
  - sufyan-ibn-uyayna
aliases:
  known-as:
    - عبد الرزاق
  full:
    - عبد الرزاق بن همام بن نافع
  kunya:
    - أبو بكر
  nisba:
    - الصنعاني
    - الحميري
    - اليماني
ids:
  shamela: 123
  openiti: 0211CabdRazzaqSancani
  wikidata: Q8084038
  tdv: abdurrezzak-es-sanani
note: Traditionist of Sanaa, compiler of an early Musannaf.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
