- id: al-kafi-al-kulayni
  name:
    ar: الكافي
    en: al-Kafi
    translit: al-Kāfī
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - أصول الكافي
      - فروع الكافي
      - الأصول من الكافي
    english-gloss:
      - The Sufficient Book
      - What Is Sufficient in the Knowledge of Religion
  review:
    status: model-labelled
