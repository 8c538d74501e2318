- id: kitab-sibawayh
  name:
    ar: كتاب سيبويه
    en: Kitab Sibawayh
    translit: Kitāb Sībawayh
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - الكتاب
    english-gloss:
      - The Book of Sibawayh
  translations:
    - language: de
      title: Sîbawaihi's Buch über die Grammatik
    - language: fr
      title: Le Livre de Sîbawaihi
  editions:
    - shamela: 23018
  ids:
    openiti: 0180Sibawayhi.KitabSibawayhi
  review:
    status: model-labelled
