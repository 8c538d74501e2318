- id: nat-al-bidayat
  name:
    ar: نعت البدايات وتوصيف النهايات
    en: Na't al-Bidayat
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
