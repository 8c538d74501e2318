- id: al-masalik-wa-al-mamalik-al-istakhri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa-l-Mamalik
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
      place: Leiden
      canonical: true
      reason: The Leiden text, whose pages are usually cited.
    - shamela: 11680
      publisher: الهيئة العامة لقصور الثقافة
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0346Istakhri.MasalikWaMamalik
  sources:
    - work: idah
      at: 2/473
      for:
        - name
        - author
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
    - work: zirikli
      at: الإصطخري
      for:
        - name
        - author
  review:
    status: model-labelled
