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
      editor: عادل نويهض
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0809IbnQunfudh.Wafayat
  sources:
    - work: zirikli
      at: ابن قنفذ
      for:
        - author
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
      editor: سليمان الصيد
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0809IbnQunfudh.WasilatIslam
  sources:
    - work: hadiyya
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled
