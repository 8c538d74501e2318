- id: risala-fi-jam-ashkal-al-hadith-al-daif
  name:
    ar: رسالة في جمع أشكال الحديث الضعيف
    en: Risala fi Jam Ashkal al-Hadith al-Da'if
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 207
  review:
    status: model-labelled
