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
  ids:
    openiti: 0265SalihIbnHanbal.SiratImam
  review:
    status: model-labelled
