- id: al-tasrif-al-zahrawi
  name:
    ar: التصريف لمن عجز عن التأليف
    en: al-Tasrif li-man Ajaza an al-Ta'lif
    translit: al-Taṣrīf li-man ʻajiza ʻan al-taʼlīf
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - التصريف
    english-title:
      - Albucasis on Surgery and Instruments
    english-gloss:
      - The Method of Medicine
  translations:
    - language: fr
      title: La Chirurgie d'Abulcasis
  review:
    status: model-labelled
