- id: jami-al-wara-wa-qami-al-bida
  name:
    ar: جامع الورع وقامع البدع
    en: Jami al-Wara wa-Qami al-Bida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 98
      editor: أبو المنذر المنياوي
  sources:
    - work: shamela
      at: "98"
      for:
        - name
        - author
  review:
    status: model-labelled
