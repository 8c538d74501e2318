id: abd-al-razzaq-al-sanani
name:
  ar: عبد الرزاق الصنعاني
  en: Abd al-Razzaq al-San'ani
  translit: ʻAbd al-Razzāq al-Ṣanʻānī
born: 126
died: 211
prominence: 4
fields:
  - traditionist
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
  - work: kahhala
    at: 5/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/566
    for:
      - name
      - died
    says:
      born: 120
  - work: taqrib
    at: "4064"
    for:
      - name
      - died
  - work: tdv
    at: abdurrezzak-es-sanani
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
