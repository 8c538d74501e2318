- id: masalat-subhan
  name:
    ar: مسألة سبحان
    en: Mas'alat Subhan
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 12957
      publisher: دار الخراز
  review:
    status: model-labelled
