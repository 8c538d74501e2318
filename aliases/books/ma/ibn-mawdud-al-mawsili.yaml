- id: al-ikhtiyar-li-talil-al-mukhtar
  name:
    ar: الاختيار لتعليل المختار
    en: al-Ikhtiyar li-Ta'lil al-Mukhtar
    translit: al-Ikhtiyār li-taʻlīl al-Mukhtār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الاختيار
  editions:
    - shamela: 1066
      publisher: مطبعة الحلبي
  relations:
    commentary-on:
      - al-mukhtar-li-al-fatwa
  ids:
    openiti: 0683IbnMahmudMajdDinMawsili.IkhtiyarLiTaclil
  review:
    status: model-labelled

- id: al-mukhtar-li-al-fatwa
  name:
    ar: المختار للفتوى
    en: al-Mukhtar li-al-Fatwa
    translit: al-Mukhtār lil-fatwá
  genres:
    - hanafi-fiqh
  prominence: 3
  note: "Shamela has no separate copy, but has a commentary on it: al-Ikhtiyar li-Ta'lil al-Mukhtar."
  review:
    status: model-labelled
