- id: al-fakhri
  name:
    ar: الفخري في الآداب السلطانية والدول الإسلامية
    en: al-Fakhri
    translit: al-Fakhrī fī al-ādāb al-sulṭānīyah wa-al-duwal al-Islāmīyah
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    short-title:
      - الفخري
    english-title:
      - "Al Fakhri: On the Systems of Government and the Moslem Dynasties"
  translations:
    - language: fr
      title: Histoire des dynasties musulmanes
  editions:
    - shamela: 12400
      editor: عبد القادر محمد مايو
      publisher: دار القلم العربي
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0709IbnTiqtaqa.FakhriFiAdab
  sources:
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
    - work: zirikli
      at: ابن الطقطقي
      for:
        - name
        - author
  review:
    status: model-labelled
