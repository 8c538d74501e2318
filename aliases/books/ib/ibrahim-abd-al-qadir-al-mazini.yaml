- id: hasad-al-hashim
  name:
    ar: حصاد الهشيم
    en: Hasad al-Hashim
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibrahim-al-katib
  name:
    ar: إبراهيم الكاتب
    en: Ibrahim al-Katib
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Ibrahim the Writer
  review:
    status: model-labelled
