- id: mawqif-al-jumhuriyyin-min-al-sunna-al-nabawiyya
  name:
    ar: موقف الجمهوريين من السنة النبوية
    en: Mawqif al-Jumhuriyyin min al-Sunna al-Nabawiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37592
      publisher: رابطة العالم الإسلامي
  review:
    status: model-labelled
