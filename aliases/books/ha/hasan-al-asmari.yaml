- id: al-nazariyyat-al-ilmiyya-al-haditha
  name:
    ar: النظريات العلمية الحديثة مسيرتها الفكرية وأسلوب الفكر التغريبي العربي في التعامل معها دراسة نقدية
    en: al-Nazariyyat al-Ilmiyya al-Haditha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 124358
      publisher: مركز التأصيل للدراسات والبحوث
      place: جدة
      year: 1433/2012
      volumes: 2
  review:
    status: model-labelled
