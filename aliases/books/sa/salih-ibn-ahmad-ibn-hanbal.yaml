- id: sirat-al-imam-ahmad-ibn-hanbal
  name:
    ar: سيرة الإمام أحمد بن حنبل
    en: Sirat al-Imam Ahmad ibn Hanbal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6655
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الدعوة
      place: الإسكندرية
      year: 1404
  ids:
    openiti: 0265SalihIbnHanbal.SiratImam
  sources:
    - work: openiti
      at: 0265SalihIbnHanbal.SiratImam
      for:
        - author
    - work: shamela
      at: "6655"
      for:
        - name
        - author
  review:
    status: model-labelled
