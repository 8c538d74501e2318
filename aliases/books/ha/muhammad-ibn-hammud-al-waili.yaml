- id: bughyat-al-muqtasid
  name:
    ar: بغية المقتصد شرح بداية المجتهد
    en: Bughyat al-Muqtasid
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1149
  relations:
    commentary-on:
      - bidayat-al-mujtahid
  review:
    status: model-labelled
