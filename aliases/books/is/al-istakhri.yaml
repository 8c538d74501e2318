- id: al-masalik-wa-al-mamalik-al-istakhri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa al-Mamalik
    translit: al-Masālik wa-al-mamālik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - Book of Routes and Realms
  translations:
    - language: de
      title: Das Buch der Länder
  editions:
    - shamela: 10791
      publisher: ليدن
      canonical: true
      reason: The Leiden text, whose pages are usually cited.
    - shamela: 11680
      publisher: مصر
  ids:
    openiti: 0346Istakhri.MasalikWaMamalik
  review:
    status: model-labelled
