- id: taqwim-al-abdan
  name:
    ar: تقويم الأبدان
    en: Taqwim al-Abdan
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Tacuini Aegritudinum
  review:
    status: model-labelled

- id: minhaj-al-bayan
  name:
    ar: منهاج البيان فيما يستعمله الإنسان
    en: Minhaj al-Bayan
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
