- id: munyat-al-abrar-wa-ghunyat-al-akhyar
  name:
    ar: منية الأبرار وغنية الأخيار
    en: Munyat al-Abrar wa-Ghunyat al-Akhyar
    translit: Munyat al-abrār wa-ghunyat al-akhyār
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: tdv
      at: abdurrahim-karahisari
      for:
        - name
        - author
  review:
    status: model-labelled
