- id: kifayat-al-nabih
  name:
    ar: كفاية النبيه في شرح التنبيه
    en: Kifayat al-Nabih
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - كفاية النبيه
  editions:
    - shamela: 14325
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  ids:
    openiti: 0710IbnRifca.Kifaya
  review:
    status: model-labelled
