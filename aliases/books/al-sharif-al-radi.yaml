- id: nahj-al-balagha
  name:
    ar: نهج البلاغة
    en: Nahj al-Balagha
  genres:
    - literature
    - piety
  prominence: 5
  aliases:
    english-title:
      - Peak of Eloquence
    english-gloss:
      - The Way of Eloquence
  note: Al-Radi's anthology of sermons, letters and sayings attributed to Ali ibn Abi Talib.
  review:
    status: model-labelled

- id: diwan-al-sharif-al-radi
  name:
    ar: ديوان الشريف الرضي
    en: Diwan al-Sharif al-Radi
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
