- id: takhmis-al-munfarija-ibn-mulayk-al-hamawi
  name:
    ar: تخميس المنفرجة لابن مليك الحموي
    en: Takhmis al-Munfarija li-Ibn Mulayk al-Hamawi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/741
      for:
        - author
      says:
        name: تخميس قصيدة المنفرحة
    - work: idah
      at: 2/233
      for:
        - author
      says:
        name: تخميس قصيدة المنفرجة
  review:
    status: model-labelled
