id: ishaq-ibn-rahawayh
name:
  ar: إسحاق بن راهويه
  en: Ishaq ibn Rahawayh
  translit: Isḥāq ibn Rāhawayh
born: 161
died: 238
prominence: 4
tradition: sunni
regions:
  - khurasan
teachers:
  - sufyan-ibn-uyayna
  - waki-ibn-al-jarrah
  - abd-al-razzaq-al-sanani
aliases:
  known-as:
    - ابن راهويه
    - Ibn Rahuya
    - Ishaq ibn Rahuya
  full:
    - إسحاق بن إبراهيم بن مخلد
  kunya:
    - أبو يعقوب
  nisba:
    - الحنظلي
    - المروزي
ids:
  shamela: 392
  openiti: 0238IbnRahawayh
  wikidata: Q439344
  tdv: ibn-rahuye
note: Traditionist and jurist of Nishapur, teacher of al-Bukhari and Muslim.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
