- id: al-muallafat-fi-al-hadith-wa-ulumihi-fi-al-ahd-al-jumhuri
  name:
    ar: المؤلفات في الحديث وعلومه في العهد الجمهوري في تركيا
    en: al-Mu'allafat fi al-Hadith wa-Ulumihi fi al-Ahd al-Jumhuri
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 8537
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
