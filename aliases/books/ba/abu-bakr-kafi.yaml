- id: manhaj-al-imam-al-bukhari
  name:
    ar: منهج الإمام البخاري
    en: Manhaj al-Imam al-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 16232
      publisher: دار ابن حزم
      place: بيروت
      year: 1422
  review:
    status: model-labelled
