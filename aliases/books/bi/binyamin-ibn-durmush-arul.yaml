- id: al-muallafat-fi-al-hadith-wa-ulumihi-fi-al-ahd-al-jumhuri
  name:
    ar: المؤلفات في الحديث وعلومه في العهد الجمهوري في تركيا
    en: al-Mu'allafat fi al-Hadith wa-Ulumihi fi al-Ahd al-Jumhuri
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 8537
  review:
    status: model-labelled
