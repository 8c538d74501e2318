- id: dirasat-fi-tamayyuz-al-umma-al-islamiyya
  name:
    ar: دراسات في تميز الأمة الإسلامية وموقف المستشرقين منه
    en: Dirasat fi Tamayyuz al-Umma al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 16818
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1434/2013
      volumes: 2
  review:
    status: model-labelled
