- id: miraj-al-khayal
  name:
    ar: معراج الخيال
    en: Mi'raj al-Khayal
    translit: Miʻrāj al-khayāl
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20186
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
