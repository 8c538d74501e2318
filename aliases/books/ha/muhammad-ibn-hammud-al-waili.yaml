- id: bughyat-al-muqtasid
  name:
    ar: بغية المقتصد شرح بداية المجتهد
    en: Bughyat al-Muqtasid
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1149
      editor: كاملة الكواري
      publisher: دار ابن حزم
      place: بيروت
      year: 1440/2019
      volumes: 16
  relations:
    commentary-on:
      - bidayat-al-mujtahid
  review:
    status: model-labelled
