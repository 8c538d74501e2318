- id: manhaj-al-sadiqin
  name:
    ar: منهج الصادقين
    en: Manhaj al-Sadiqin
  language: fa
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
