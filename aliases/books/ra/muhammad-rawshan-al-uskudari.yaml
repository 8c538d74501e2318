- id: fadail-ramadan-muhammad-rawshan-al-uskudari
  name:
    ar: فضائل رمضان لمحمد روشن الأسكداري
    en: Fada'il Ramadan li-Muhammad Rawshan al-Uskudari
  language: ota
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/154
      for:
        - name
        - author
    - work: idah
      at: 2/196
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
