- id: najm-al-huda-rajab-al-siwasi
  name:
    ar: نجم الهدى لرجب السيواسي
    en: Najm al-Huda li-Rajab al-Siwasi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/152
      for:
        - name
        - author
    - work: hadiyya
      at: 1/365
      for:
        - name
        - author
  review:
    status: model-labelled
