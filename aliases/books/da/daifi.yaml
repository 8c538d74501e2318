- id: sargudhasht-i-daifi
  name:
    ar: سرگذشت ضعيفي
    en: Sargudhasht-i Da'ifi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: zaifi
      for:
        - name
        - author
  review:
    status: model-labelled
