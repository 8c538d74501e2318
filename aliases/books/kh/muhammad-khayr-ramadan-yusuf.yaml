- id: tatimmat-al-alam
  name:
    ar: تتمة الأعلام
    en: Tatimmat al-A'lam
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 133395
      publisher: دار ابن حزم
      place: بيروت
      year: 1422
      volumes: 3
  relations:
    continuation-of:
      - al-alam-al-zirikli
  review:
    status: model-labelled

- id: takmilat-mujam-al-muallifin
  name:
    ar: تكملة معجم المؤلفين
    en: Takmilat Mu'jam al-Mu'allifin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 36031
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
  relations:
    continuation-of:
      - mujam-al-muallifin
  review:
    status: model-labelled
