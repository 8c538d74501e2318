- id: sifat-al-muridin
  name:
    ar: صفات المريدين
    en: Sifat al-Muridin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/117
      for:
        - name
        - author
  review:
    status: model-labelled
