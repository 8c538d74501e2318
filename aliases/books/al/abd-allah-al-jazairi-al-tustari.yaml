- id: tadhyil-sulafat-al-asr
  name:
    ar: تذييل سلافة العصر
    en: Tadhyil Sulafat al-Asr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 9085
  relations:
    continuation-of:
      - sulafat-al-asr
  ids:
    openiti: 1173IbnCaliMusawiTustari.TadhyilSulafatCasr
  review:
    status: model-labelled
