- id: manhaj-al-shaykh-muhammad-rashid-rida-fi-al-aqida
  name:
    ar: منهج الشيخ محمد رشيد رضا في العقيدة
    en: Manhaj al-Shaykh Muhammad Rashid Rida fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7251
      publisher: دار ماجد عسيري
      year: 1425/2004
  review:
    status: model-labelled
