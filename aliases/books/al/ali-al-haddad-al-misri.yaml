- id: hadiqat-al-munadama-wa-tariqat-al-munasama
  name:
    ar: حديقة المنادمة وطريقة المناسمة
    en: Hadiqat al-Munadama wa-Tariqat al-Munasama
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/190
      for:
        - name
        - author
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
  review:
    status: model-labelled
