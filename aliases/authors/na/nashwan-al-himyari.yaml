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
  - work: kahhala
    at: 13/86
    for:
      - name
      - died
  - work: hadiyya
    at: 2/489
    for:
      - name
      - died
  - work: tdv
    at: nesvan-el-himyeri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
