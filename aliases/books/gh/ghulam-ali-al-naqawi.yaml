- id: imad-al-saadat
  name:
    ar: عماد السعادت
    en: Imad al-Sa'adat
    translit: ʻImād al-saʻādat
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_3085
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
