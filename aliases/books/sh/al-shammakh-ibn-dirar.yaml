- id: diwan-al-shammakh-ibn-dirar
  name:
    ar: ديوان الشماخ بن ضرار
    en: Diwan al-Shammakh ibn Dirar
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0022ShammakhIbnDirar.Diwan
  sources:
    - work: openiti
      at: 0022ShammakhIbnDirar.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
