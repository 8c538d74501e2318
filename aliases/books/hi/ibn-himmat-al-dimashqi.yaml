- id: risala-fi-jam-ashkal-al-hadith-al-daif
  name:
    ar: رسالة في جمع أشكال الحديث الضعيف
    en: Risala fi Jam Ashkal al-Hadith al-Da'if
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 207
      year: 1443/2021
  sources:
    - work: shamela
      at: "207"
      for:
        - name
        - author
  review:
    status: model-labelled
