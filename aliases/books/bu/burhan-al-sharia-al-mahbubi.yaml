- id: wiqayat-al-riwaya
  name:
    ar: وقاية الرواية
    en: Wiqayat al-Riwaya
    translit: Wiqāyat al-riwāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوقاية
  relations:
    abridgement-of:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled
