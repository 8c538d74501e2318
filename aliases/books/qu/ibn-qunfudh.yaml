- id: wafayat-ibn-qunfudh
  name:
    ar: وفيات ابن قنفذ
    en: Wafayat Ibn Qunfudh
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الوفيات
  editions:
    - shamela: 10921
  ids:
    openiti: 0809IbnQunfudh.Wafayat
  review:
    status: model-labelled

- id: wasilat-al-islam-bi-al-nabi
  name:
    ar: وسيلة الإسلام بالنبي
    en: Wasilat al-Islam bi-l-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6587
  ids:
    openiti: 0809IbnQunfudh.WasilatIslam
  review:
    status: model-labelled
