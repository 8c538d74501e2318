- id: al-kafi-fi-ulum-al-hadith
  name:
    ar: الكافي في علوم الحديث
    en: al-Kafi fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 789
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: الدار الأثرية
      place: عمّان
      year: 1429/2008
  sources:
    - work: shamela
      at: "789"
      for:
        - name
        - author
  review:
    status: model-labelled
