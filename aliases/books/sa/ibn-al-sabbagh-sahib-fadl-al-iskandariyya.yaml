- id: ahadith-fi-fadl-al-iskandariyya-wa-asqalan
  name:
    ar: أحاديث في فضل الإسكندرية وعسقلان
    en: Ahadith fi Fadl al-Iskandariyya wa-Asqalan
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30242
  review:
    status: model-labelled
