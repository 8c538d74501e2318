- id: al-futuhat-al-makkiyya-fi-tarajim-al-sada-al-aimma-al-qushayriyya
  name:
    ar: الفتوحات المكية في تراجم السادة الأئمة القشيرية
    en: al-Futuhat al-Makkiyya fi Tarajim al-Sada al-A'imma al-Qushayriyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/27
      for:
        - name
        - author
  review:
    status: model-labelled
