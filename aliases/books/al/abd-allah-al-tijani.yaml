- id: rihlat-al-tijani
  name:
    ar: رحلة التجاني
    en: Rihlat al-Tijani
    translit: Riḥlat al-Tijānī
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: ticani-abdullah-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-arus-wa-nuzhat-al-nufus
  name:
    ar: تحفة العروس ونزهة النفوس
    en: Tuhfat al-Arus wa-Nuzhat al-Nufus
    translit: Tuḥfat al-ʻarūs wa-nuzhat al-nufūs
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: ticani-abdullah-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
