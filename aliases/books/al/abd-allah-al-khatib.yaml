- id: al-radd-ala-mazaim-al-mustashriqayn
  name:
    ar: الرد على مزاعم المستشرقين جولد تسهير ويوسف شاخت ومن أيدهما من المستغربين
    en: al-Radd ala Maza'im al-Mustashriqayn
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7627
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
