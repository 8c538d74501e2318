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
  viaf: "8184602"
  tdv: nesvan-el-himyeri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
