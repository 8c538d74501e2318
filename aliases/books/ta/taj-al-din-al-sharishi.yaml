- id: anwar-al-sarair-wa-sarair-al-anwar
  name:
    ar: أنوار السرائر وسرائر الأنوار
    en: Anwar al-Sara'ir wa-Sara'ir al-Anwar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: idah
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled
