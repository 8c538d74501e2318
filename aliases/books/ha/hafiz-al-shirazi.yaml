- id: diwan-hafiz
  name:
    ar: ديوان حافظ
    en: Diwan Hafiz
    translit: Dīwān Ḥāfiẓ
  language: fa
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Divan of Hafiz
  translations:
    - language: fr
      title: Le Divân de Hafez
    - language: de
      title: Der Diwan des Hafis
    - language: tr
      title: Hâfız Divanı
  review:
    status: model-labelled
