- id: al-ihsan-fi-taqrib-sahih-ibn-hibban
  name:
    ar: الإحسان في تقريب صحيح ابن حبان
    en: al-Ihsan fi Taqrib Sahih Ibn Hibban
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    popular-name:
      - صحيح ابن حبان بترتيب ابن بلبان
  editions:
    - shamela: 1729
  note: Ibn Hibban's Sahih rearranged by subject; the Sahih is usually cited in this arrangement.
  review:
    status: model-labelled
