- id: tatawwur-al-adab-al-hadith-fi-misr
  name:
    ar: تطور الأدب الحديث في مصر
    en: Tatawwur al-Adab al-Hadith fi Misr
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8641
  review:
    status: model-labelled
