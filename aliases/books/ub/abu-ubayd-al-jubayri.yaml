- id: al-tawassut-bayna-malik-wa-ibn-al-qasim
  name:
    ar: التوسط بين مالك وابن القاسم في المسائل التي اختلفا فيها من مسائل المدونة
    en: al-Tawassut bayna Malik wa-Ibn al-Qasim
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 96925
      editor: باحو مصطفى
      publisher: دار الضياء
      year: 1426/2005
  relations:
    study-of:
      - al-mudawwana
  ids:
    openiti: 0378IbnKhalafJubayri.Tawassut
  sources:
    - work: kahhala
      at: 8/99
      for:
        - author
  review:
    status: model-labelled
