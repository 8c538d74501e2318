- id: tarajim-al-muallifin-al-tunisiyyin
  name:
    ar: تراجم المؤلفين التونسيين
    en: Tarajim al-Mu'allifin al-Tunisiyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 17018
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1994 CE
      volumes: 5
  review:
    status: model-labelled
