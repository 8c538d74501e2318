- id: diwan-ali-ibn-abi-talib
  name:
    ar: ديوان علي بن أبي طالب
    en: Diwan Ali ibn Abi Talib
    translit: Dīwān ʻAlī ibn Abī Ṭālib
  attribution: disputed
  attribution_note: A later compilation, many of whose poems are also ascribed to others.
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - ديوان الإمام علي
  ids:
    openiti: 0040CaliIbnAbiTalib.Diwan
  note: A later collection of the verse attributed to him.
  review:
    status: model-labelled
