- id: tahrir-taqrib-al-tahdhib
  name:
    ar: تحرير تقريب التهذيب
    en: Tahrir Taqrib al-Tahdhib
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 127715
  relations:
    study-of:
      - taqrib-al-tahdhib
  note: Written with Shu'ayb al-Arna'ut.
  review:
    status: model-labelled
