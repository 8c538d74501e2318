- id: dirasat-fi-tamayyuz-al-umma-al-islamiyya
  name:
    ar: دراسات في تميز الأمة الإسلامية وموقف المستشرقين منه
    en: Dirasat fi Tamayyuz al-Umma al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 16818
  review:
    status: model-labelled
