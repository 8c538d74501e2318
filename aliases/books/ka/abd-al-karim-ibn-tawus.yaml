- id: farhat-al-ghari
  name:
    ar: فرحة الغري
    en: Farhat al-Ghari
    translit: Farḥat al-Gharī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0693CabdKarimIbnTawus.FarhatGhari
  sources:
    - work: openiti
      at: 0693CabdKarimIbnTawus.FarhatGhari
      for:
        - name
        - author
  review:
    status: model-labelled
