- id: al-muwalat-wa-al-muadat-fi-al-sharia-al-islamiyya
  name:
    ar: الموالاة والمعاداة في الشريعة الإسلامية
    en: al-Muwalat wa-l-Mu'adat fi al-Shari'a al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12812
      publisher: دار اليقين
      year: 1407/1987
      volumes: 2
  review:
    status: model-labelled
