- id: al-hikaya-wa-al-mahki
  name:
    ar: الحكاية والمحكي
    en: al-Hikaya wa-l-Mahki
    translit: al-Ḥikāyah wa-al-maḥkī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: cafer-b-mubessir
      for:
        - name
        - author
  review:
    status: model-labelled
