- id: takmilat-al-tajrid
  name:
    ar: تكملة التجريد
    en: Takmilat al-Tajrid
    translit: Takmilat al-Tajrīd
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/174
      for:
        - name
        - author
  review:
    status: model-labelled
