- id: jawhar-al-haqaiq
  name:
    ar: جوهر الحقائق
    en: Jawhar al-Haqa'iq
  genres:
    - sufism
  prominence: 1
  review:
    status: model-labelled
