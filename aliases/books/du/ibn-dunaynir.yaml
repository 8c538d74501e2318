- id: al-shihab-al-najim-fi-ilm-wad-al-tarajim
  name:
    ar: الشهاب الناجم في علم وضع التراجم
    en: al-Shihab al-Najim fi Ilm Wad al-Tarajim
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/81
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-ilm-al-qawafi-ibn-dunaynir
  name:
    ar: الكافي في علم القوافي لابن دنينير
    en: al-Kafi fi Ilm al-Qawafi li-Ibn Dunaynir
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 1/81
      for:
        - name
        - author
  review:
    status: model-labelled
