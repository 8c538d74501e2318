- id: jami-masanid-abi-hanifa
  name:
    ar: جامع مسانيد أبي حنيفة
    en: Jami Masanid Abi Hanifa
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 12/5
      for:
        - name
        - author
  review:
    status: model-labelled
