- id: tarikh-i-bihishti
  name:
    ar: تاريخ بهشتي
    en: Tarikh-i Bihishti
    translit: Tārīkh-i Bihishtī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: bihisti-ahmed-sinan-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
