- id: chiragh-i-hidayat
  name:
    ar: جراغ هدايت
    en: Chiragh-i Hidayat
  language: fa
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: fihrist
      at: work_11077
      for:
        - name
        - author
  review:
    status: model-labelled
