- id: nithar-al-jawhar
  name:
    ar: نثار الجوهر
    en: Nithar al-Jawhar
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: diwan-abi-muslim-al-bahlani
  name:
    ar: ديوان أبي مسلم البهلاني
    en: Diwan Abi Muslim al-Bahlani
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1338AbuMuslimBahlani.Diwan
  sources:
    - work: openiti
      at: 1338AbuMuslimBahlani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
