- id: zill-al-ghamama-wa-tawq-al-hamama
  name:
    ar: ظل الغمامة وطوق الحمامة
    en: Zill al-Ghamama wa-Tawq al-Hamama
    translit: Ẓill al-ghamāmah wa-ṭawq al-ḥamāmah
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebul-hisal
      for:
        - name
        - author
  review:
    status: model-labelled
