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
  review:
    status: model-labelled
