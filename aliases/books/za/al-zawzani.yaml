- id: sharh-al-muallaqat-al-sab
  name:
    ar: شرح المعلقات السبع
    en: Sharh al-Mu'allaqat al-Sab
    translit: Sharḥ al-Muʻallaqāt al-sabʻ
  genres:
    - poetry
    - literature
  prominence: 3
  editions:
    - shamela: 11253
      publisher: دار إحياء التراث العربي
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0486IbnAhmadZuzani.SharhMucallaqat
  review:
    status: model-labelled
