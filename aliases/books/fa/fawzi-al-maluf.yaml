- id: ala-bisat-al-rih
  name:
    ar: على بساط الريح
    en: Ala Bisat al-Rih
    translit: ʻAlá bisāṭ al-rīḥ
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1348FawziMacluf.CalaBisatRih
  sources:
    - work: openiti
      at: 1348FawziMacluf.CalaBisatRih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-fawzi-al-maluf
  name:
    ar: ديوان فوزي المعلوف
    en: Diwan Fawzi al-Ma'luf
    translit: Dīwān Fawzī al-Maʻlūf
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1348FawziMacluf.DiwanFawziMacluf
  sources:
    - work: openiti
      at: 1348FawziMacluf.DiwanFawziMacluf
      for:
        - name
        - author
  review:
    status: model-labelled
