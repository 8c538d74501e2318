- id: al-tuhaf-wa-al-zuraf
  name:
    ar: التحف والظرف
    en: al-Tuhaf wa-l-Zuraf
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5430
  ids:
    openiti: 0378IbnAhmadDarimi.Tuhaf
  sources:
    - work: shamela
      at: "5430"
      for:
        - name
        - author
  review:
    status: model-labelled
