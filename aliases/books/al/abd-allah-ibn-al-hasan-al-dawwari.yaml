- id: al-dibaj-al-nadir
  name:
    ar: الديباج النضير
    en: al-Dibaj al-Nadir
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/44
      for:
        - name
        - author
  review:
    status: model-labelled
