- id: haqaiq-hawla-al-mawlid-al-nabawi
  name:
    ar: حقائق حول المولد النبوي
    en: Haqa'iq hawla al-Mawlid al-Nabawi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30887
      publisher: المكتب التعاوني للدعوة والإرشاد وتوعية الجاليات بالحمراء والكورنيش ووسط جدة قسم الدعوة والإرشاد
  review:
    status: model-labelled

- id: dalil-maktabat-al-mara-al-muslima
  name:
    ar: دليل مكتبة المرأة المسلمة
    en: Dalil Maktabat al-Mar'a al-Muslima
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 31356
  review:
    status: model-labelled
