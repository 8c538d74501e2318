- id: tarikh-li-hakim-muhammad-afandi
  name:
    ar: تاريخ لحاكم محمد أفندي
    en: Tarikh li-Hakim Muhammad Afandi
    translit: Tārīkh li-Ḥākim Muḥammad Afandī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: hakim-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
