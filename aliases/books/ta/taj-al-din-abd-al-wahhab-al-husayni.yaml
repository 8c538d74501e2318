- id: irshad-al-mahir-li-nafais-al-jawahir
  name:
    ar: إرشاد الماهر لنفائس الجواهر
    en: Irshad al-Mahir li-Nafa'is al-Jawahir
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: kashf
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled
