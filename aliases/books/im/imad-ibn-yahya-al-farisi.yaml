- id: qara-hashiya
  name:
    ar: قره حاشية
    en: Qara Hashiya
  genres:
    - logic
  prominence: 1
  sources:
    - work: fihrist
      at: work_5443
      for:
        - name
        - author
  review:
    status: model-labelled
