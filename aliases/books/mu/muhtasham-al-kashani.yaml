- id: diwan-muhtasham-al-kashani
  name:
    ar: ديوان محتشم الكاشاني
    en: Diwan Muhtasham al-Kashani
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
