- id: al-sira-al-nabawiyya-bayna-al-athar-al-marwiyya-wa-al-ayat-al-quraniyya
  name:
    ar: السيرة النبوية بين الآثار المروية والآيات القرآنية
    en: al-Sira al-Nabawiyya bayna al-Athar al-Marwiyya wa-l-Ayat al-Qur'aniyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 16365
  review:
    status: model-labelled
