- id: maqamat-i-hamidi
  name:
    ar: مقامات حميدي
    en: Maqamat-i Hamidi
    translit: Maqāmāt-i Ḥamīdī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_9380
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
