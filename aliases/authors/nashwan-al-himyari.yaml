id: nashwan-al-himyari
name:
  ar: نشوان الحميري
  en: Nashwan al-Himyari
died: 573
prominence: 2
aliases:
  full:
    - نشوان بن سعيد
  nisba:
    - الحميري
    - اليمني
ids:
  shamela: 779
  openiti: 0573NashwanHimyari
  wikidata: Q16123037
review:
  status: model-labelled
