id: ishaq-ibn-rahawayh
name:
  ar: إسحاق بن راهويه
  en: Ishaq ibn Rahawayh
died: 238
prominence: 4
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
review:
  status: model-labelled
