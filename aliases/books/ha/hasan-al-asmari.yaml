- id: al-nazariyyat-al-ilmiyya-al-haditha
  name:
    ar: النظريات العلمية الحديثة مسيرتها الفكرية وأسلوب الفكر التغريبي العربي في التعامل معها دراسة نقدية
    en: al-Nazariyyat al-Ilmiyya al-Haditha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 124358
  review:
    status: model-labelled
