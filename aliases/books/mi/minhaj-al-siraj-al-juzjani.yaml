- id: tabaqat-i-nasiri
  name:
    ar: طبقات ناصري
    en: Tabaqat-i Nasiri
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
  review:
    status: model-labelled
