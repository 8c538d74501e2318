- id: al-tasnif-fi-al-sunna-al-nabawiyya-wa-ulumiha-fi-al-qarn-al-khamis
  name:
    ar: التصنيف في السنة النبوية وعلومها في القرن الخامس الهجري
    en: al-Tasnif fi al-Sunna al-Nabawiyya wa-Ulumiha fi al-Qarn al-Khamis
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7579
  review:
    status: model-labelled
