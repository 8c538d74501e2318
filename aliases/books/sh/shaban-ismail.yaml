- id: rasm-al-mushaf-wa-dabtuhu
  name:
    ar: رسم المصحف وضبطه بين التوقيف والاصطلاحات الحديثة
    en: Rasm al-Mushaf wa-Dabtuhu
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11528
      publisher: دار السلام
  review:
    status: model-labelled
