- id: raf-al-niqab-an-tanqih-al-shihab
  name:
    ar: رفع النقاب عن تنقيح الشهاب
    en: Raf al-Niqab an Tanqih al-Shihab
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14313
  relations:
    commentary-on:
      - tanqih-al-fusul
  ids:
    openiti: 0899Rajraji.RafcNiqab
  review:
    status: model-labelled
