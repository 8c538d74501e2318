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
  sources:
    - work: hadiyya
      at: 1/348
      for:
        - name
        - author
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
  review:
    status: model-labelled
