- id: imta-al-fudala-bi-tarajim-al-qurra
  name:
    ar: إمتاع الفضلاء بتراجم القراء فيما بعد القرن الثامن الهجري
    en: Imta al-Fudala bi-Tarajim al-Qurra
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 121374
      publisher: دار الندوة العالمية
      year: 1421/2000
      volumes: 2
  review:
    status: model-labelled
