- id: tatawwur-al-adab-al-hadith-fi-misr
  name:
    ar: تطور الأدب الحديث في مصر
    en: Tatawwur al-Adab al-Hadith fi Misr
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8641
      publisher: دار المعارف
      year: 1994 CE
      volumes: 1
  review:
    status: model-labelled
