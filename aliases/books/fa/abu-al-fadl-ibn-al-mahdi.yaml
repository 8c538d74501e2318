- id: dhikr-shuyukh-al-sharif-abi-al-fadl
  name:
    ar: ذكر شيوخ الشريف أبي الفضل ابن المهدي
    en: Dhikr Shuyukh al-Sharif Abi al-Fadl
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21641
  ids:
    openiti: 0444AbuFadlIbnMahdi.DhikrShuyukh
  sources:
    - work: openiti
      at: 0444AbuFadlIbnMahdi.DhikrShuyukh
      for:
        - author
    - work: shamela
      at: "21641"
      for:
        - name
        - author
  review:
    status: model-labelled
