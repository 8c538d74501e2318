- id: rawdah-i-awliya
  name:
    ar: روضه أوليا
    en: Rawdah-i Awliya
    translit: Rawḍah-i awliyā
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: baldirzade-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
