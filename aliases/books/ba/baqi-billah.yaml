- id: kulliyyat-i-khvajah-baqi-billah
  name:
    ar: كليات خواجه باقي بالله
    en: Kulliyyat-i Khvajah Baqi Billah
    translit: Kullīyāt-i Khvājah Bāqī Billāh
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: baki-billah
      for:
        - name
        - author
  review:
    status: model-labelled
