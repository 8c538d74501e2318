- id: al-ijma-fi-al-sharia-al-islamiyya
  name:
    ar: الإجماع في الشريعة الإسلامية
    en: al-Ijma fi al-Shari'a al-Islamiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8711
      publisher: الجامعة الإسلامية
      year: 1397/1977
  review:
    status: model-labelled
