id: ishaq-ibn-rahawayh
name:
  ar: إسحاق بن راهويه
  en: Ishaq ibn Rahawayh
  translit: Isḥāq ibn Rāhawayh
born: 161
died: 238
prominence: 4
tradition: sunni
fields:
  - traditionist
  - jurist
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
  - work: kahhala
    at: 2/228
    for:
      - name
      - born
    says:
      died: 237
  - work: hadiyya
    at: 1/197
    for:
      - name
      - died
    says:
      born: 163
  - work: zirikli
    at: ابن راهويه
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "332"
    for:
      - name
  - work: tdv
    at: ibn-rahuye
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
