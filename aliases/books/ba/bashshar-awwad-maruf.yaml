- id: tahrir-taqrib-al-tahdhib
  name:
    ar: تحرير تقريب التهذيب
    en: Tahrir Taqrib al-Tahdhib
  co_authors:
    - shuayb-al-arnaut
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 127715
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1417/1997
      volumes: 4
  relations:
    study-of:
      - taqrib-al-tahdhib
  review:
    status: model-labelled
