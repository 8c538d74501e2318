- id: jami-al-maqasid
  name:
    ar: جامع المقاصد
    en: Jami al-Maqasid
    translit: Jāmiʻ al-maqāṣid
  genres:
    - jafari-fiqh
  prominence: 3
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  ids:
    openiti: 0940IbnHusaynMuhaqqiqThaniKaraki.JamicMaqasid
  sources:
    - work: kahhala
      at: 7/74
      for:
        - name
        - author
  review:
    status: model-labelled
