- id: al-tawabi-wa-al-zawabi
  name:
    ar: رسالة التوابع والزوابع
    en: Risalat al-Tawabi wa al-Zawabi
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - التوابع والزوابع
    english-title:
      - The Treatise of Familiar Spirits and Demons
  editions:
    - shamela: 12858
      publisher: دار صادر
  ids:
    openiti: 0426IbnShuhaydAshjaci.TawabicWaZawabic
  review:
    status: model-labelled
