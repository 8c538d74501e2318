- id: diwan-al-buhturi
  name:
    ar: ديوان البحتري
    en: Diwan al-Buhturi
    translit: Dīwān al-Buḥturī
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0284Buhturi.Diwan
  sources:
    - work: hadiyya
      at: 2/500
      for:
        - author
    - work: kahhala
      at: 13/170
      for:
        - author
  review:
    status: model-labelled

- id: hamasat-al-buhturi
  name:
    ar: حماسة البحتري
    en: Hamasat al-Buhturi
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148535
  ids:
    openiti: 0284Buhturi.Hamasa
  sources:
    - work: kahhala
      at: 13/170
      for:
        - author
    - work: ibn-al-nadim
      at: "190"
      for:
        - author
  review:
    status: model-labelled

- id: maani-al-shir-li-al-buhturi
  name:
    ar: معاني الشعر للبحتري
    en: Ma'ani al-Shi'r li-l-Buhturi
    translit: Maʻānī al-shiʻr lil-Buḥturī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/500
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 13/170
      for:
        - name
        - author
    - work: tdv
      at: buhturi
      for:
        - name
        - author
  review:
    status: model-labelled
