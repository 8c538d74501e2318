- id: al-ilam-wa-al-dawa-ila-allah
  name:
    ar: الإعلام والدعوة إلى الله
    en: al-I'lam wa-l-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8762
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled

- id: fann-al-ilqa
  name:
    ar: فن الإلقاء
    en: Fann al-Ilqa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 11275
      publisher: المكتبة الفيصلية
      volumes: 1
  review:
    status: model-labelled
