- id: rijal-fi-al-shams
  name:
    ar: رجال في الشمس
    en: Rijal fi al-Shams
    translit: Rijāl fī al-shams
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Men in the Sun
  translations:
    - language: fr
      title: Des hommes dans le soleil
    - language: de
      title: Männer in der Sonne
    - language: tr
      title: Güneşteki Adamlar
  review:
    status: model-labelled

- id: aid-ila-hayfa
  name:
    ar: عائد إلى حيفا
    en: A'id ila Hayfa
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Returning to Haifa
  review:
    status: model-labelled
