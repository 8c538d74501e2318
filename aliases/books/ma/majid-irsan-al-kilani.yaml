- id: ahdaf-al-tarbiya-al-islamiyya
  name:
    ar: أهداف التربية الإسلامية
    en: Ahdaf al-Tarbiya al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8367
      publisher: دار القلم
  review:
    status: model-labelled
