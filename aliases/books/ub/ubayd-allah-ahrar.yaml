- id: fiqarat-li-ubayd-allah-ahrar
  name:
    ar: فقرات لعبيد الله أحرار
    en: Fiqarat li-Ubayd Allah Ahrar
    translit: Fiqarāt li-ʻUbayd Allāh Aḥrār
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ubeydullah-ahrar
      for:
        - name
        - author
  review:
    status: model-labelled
