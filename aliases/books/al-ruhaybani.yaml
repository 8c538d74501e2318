- id: matalib-uli-al-nuha
  name:
    ar: مطالب أولي النهى في شرح غاية المنتهى
    en: Matalib Uli al-Nuha
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - مطالب أولي النهى
  editions:
    - shamela: 21677
  relations:
    commentary-on:
      - ghayat-al-muntaha
  review:
    status: model-labelled
