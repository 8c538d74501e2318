- id: jabhat-al-ghayb
  name:
    ar: جبهة الغيب
    en: Jabhat al-Ghayb
    translit: Jabhat al-ghayb
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1383BishrFaris.JabhatGhayb
  sources:
    - work: openiti
      at: 1383BishrFaris.JabhatGhayb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafraq-al-tariq
  name:
    ar: مفرق الطريق
    en: Mafraq al-Tariq
    translit: Mafraq al-ṭarīq
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1383BishrFaris.MafraqTariq
  sources:
    - work: openiti
      at: 1383BishrFaris.MafraqTariq
      for:
        - name
        - author
  review:
    status: model-labelled
