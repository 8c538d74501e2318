- id: mafhum-tajdid-al-din
  name:
    ar: مفهوم تجديد الدين
    en: Mafhum Tajdid al-Din
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 17731
      publisher: مركز التأصيل للدراسات والبحوث
      place: جدة
      year: 1433/2012
  review:
    status: model-labelled
