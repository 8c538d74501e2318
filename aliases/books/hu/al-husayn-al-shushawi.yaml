- id: raf-al-niqab-an-tanqih-al-shihab
  name:
    ar: رفع النقاب عن تنقيح الشهاب
    en: Raf al-Niqab an Tanqih al-Shihab
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14313
      publisher: مكتبة الرشد
      place: الرياض
      year: 1425/2004
      volumes: 6
  relations:
    commentary-on:
      - tanqih-al-fusul
  ids:
    openiti: 0899Rajraji.RafcNiqab
  sources:
    - work: openiti
      at: 0899Rajraji.RafcNiqab
      for:
        - author
    - work: shamela
      at: "14313"
      for:
        - name
        - author
  review:
    status: model-labelled
