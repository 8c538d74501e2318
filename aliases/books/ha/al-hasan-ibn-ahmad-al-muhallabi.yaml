- id: al-masalik-wa-al-mamalik-al-hasan-ibn-ahmad-al-muhallabi
  name:
    ar: المسالك والممالك
    en: al-Masalik wa-l-Mamalik
  genres:
    - geography
  prominence: 1
  aliases:
    popular-name:
      - الكتاب العزيزي
  editions:
    - shamela: 11785
  ids:
    openiti: 0380Muhallabi.MasalikWaMamalik
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
    - work: kahhala
      at: 3/313
      for:
        - name
        - author
  review:
    status: model-labelled
