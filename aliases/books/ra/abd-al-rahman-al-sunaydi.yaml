- id: manhajiyyat-al-talif-fi-al-sira-inda-ibn-kathir
  name:
    ar: منهجية التأليف في السيرة عند ابن كثير
    en: Manhajiyyat al-Ta'lif fi al-Sira inda Ibn Kathir
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12103
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
