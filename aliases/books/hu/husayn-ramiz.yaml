- id: adab-i-zurafa
  name:
    ar: آداب ظرفا
    en: Adab-i Zurafa
    translit: Ādāb-i ẓurafā
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ramiz
      for:
        - name
        - author
  review:
    status: model-labelled
