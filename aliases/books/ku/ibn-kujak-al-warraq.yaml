- id: aazz-al-matalib-ila-ala-al-maratib
  name:
    ar: أعز المطالب إلى أعلى المراتب
    en: A'azz al-Matalib ila A'la al-Maratib
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 1/100
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-tunburiyyin-ibn-kujak-al-warraq
  name:
    ar: كتاب الطنبوريين لابن كوجك الوراق
    en: Kitab al-Tunburiyyin li-Ibn Kujak al-Warraq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 2/312
      for:
        - name
        - author
  review:
    status: model-labelled
