- id: al-masalik-wa-al-mamalik-al-istakhri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa al-Mamalik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - Book of Routes and Realms
  editions:
    - shamela: 10791
      publisher: ليدن
      canonical: true
      reason: The Leiden text, whose pages are usually cited.
    - shamela: 11680
      publisher: مصر
  review:
    status: model-labelled
