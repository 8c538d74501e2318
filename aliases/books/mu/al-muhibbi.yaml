- id: khulasat-al-athar
  name:
    ar: خلاصة الأثر في أعيان القرن الحادي عشر
    en: Khulasat al-Athar
    translit: Khulāṣat al-athar fī aʻyān al-qarn al-ḥādī ʻashar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - خلاصة الأثر
  editions:
    - shamela: 6678
      publisher: دار صادر
  ids:
    openiti: 1111MuhammadAminMuhibbi.KhulasatAthar
  review:
    status: model-labelled

- id: nafhat-al-rayhana
  name:
    ar: نفحة الريحانة ورشحة طلاء الحانة
    en: Nafhat al-Rayhana
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 579
  relations:
    continuation-of:
      - rayhanat-al-alibba
  ids:
    openiti: 1111MuhammadAminMuhibbi.NafahatRayhana
  review:
    status: model-labelled
