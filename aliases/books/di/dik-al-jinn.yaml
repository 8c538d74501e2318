- id: diwan-dik-al-jinn
  name:
    ar: ديوان ديك الجن
    en: Diwan Dik al-Jinn
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0235DikJinn.Diwan
  sources:
    - work: openiti
      at: 0235DikJinn.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
