- id: masalat-subhan
  name:
    ar: مسألة سبحان
    en: Mas'alat Subhan
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 12957
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  sources:
    - work: shamela
      at: "12957"
      for:
        - author
  review:
    status: model-labelled
