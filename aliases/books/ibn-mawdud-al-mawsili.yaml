- id: al-ikhtiyar-li-talil-al-mukhtar
  name:
    ar: الاختيار لتعليل المختار
    en: al-Ikhtiyar li-Ta'lil al-Mukhtar
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الاختيار
  editions:
    - shamela: 1066
  relations:
    commentary-on:
      - al-mukhtar-li-al-fatwa
  review:
    status: model-labelled

- id: al-mukhtar-li-al-fatwa
  name:
    ar: المختار للفتوى
    en: al-Mukhtar li-al-Fatwa
  genres:
    - hanafi-fiqh
  prominence: 3
  note: "Shamela has no separate copy, but has a commentary on it: al-Ikhtiyar li-Ta'lil al-Mukhtar."
  review:
    status: model-labelled
