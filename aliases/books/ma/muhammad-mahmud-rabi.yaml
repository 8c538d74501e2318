- id: manahij-al-bahth-fi-al-ulum-al-siyasiyya
  name:
    ar: مناهج البحث في العلوم السياسية
    en: Manahij al-Bahth fi al-Ulum al-Siyasiyya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10009
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1407/1987
      volumes: 1
  review:
    status: model-labelled
