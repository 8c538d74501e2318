- id: al-afw-wa-al-itidhar
  name:
    ar: العفو والاعتذار
    en: al-Afw wa-l-I'tidhar
    translit: al-ʻAfw wa-al-iʻtidhār
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0325RaqqamBasri.CafwWaIctidhar
  sources:
    - work: openiti
      at: 0325RaqqamBasri.CafwWaIctidhar
      for:
        - name
        - author
  review:
    status: model-labelled
