- id: kitab-al-anwar-muhammad-ibn-said-ibn-zarqun
  name:
    ar: كتاب الأنوار لمحمد بن سعيد ابن زرقون
    en: Kitab al-Anwar li-Muhammad ibn Sa'id Ibn Zarqun
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 10/25
      for:
        - name
        - author
  review:
    status: model-labelled
