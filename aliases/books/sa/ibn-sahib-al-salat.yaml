- id: thawrat-al-muridin
  name:
    ar: ثورة المريدين
    en: Thawrat al-Muridin
  genres:
    - history
  prominence: 1
  sources:
    - work: tdv
      at: ibn-sahibussalat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mann-bi-l-imama
  name:
    ar: المن بالإمامة
    en: al-Mann bi-l-Imama
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-sahibussalat
      for:
        - name
        - author
  review:
    status: model-labelled
