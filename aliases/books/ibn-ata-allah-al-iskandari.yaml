- id: al-hikam-al-ataiyya
  name:
    ar: الحكم العطائية
    en: al-Hikam al-Ata'iyya
  genres:
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الحكم
    popular-name:
      - حكم ابن عطاء الله
    english-title:
      - The Book of Wisdom
      - Sufi Aphorisms
  review:
    status: model-labelled

- id: lataif-al-minan-ibn-ata-allah
  name:
    ar: لطائف المنن
    en: Lata'if al-Minan
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    english-title:
      - The Subtle Blessings in the Saintly Lives of Abu al-Abbas al-Mursi and His Master Abu al-Hasan
  review:
    status: model-labelled

- id: al-tanwir-fi-isqat-al-tadbir
  name:
    ar: التنوير في إسقاط التدبير
    en: al-Tanwir fi Isqat al-Tadbir
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Book of Illumination
  review:
    status: model-labelled

- id: taj-al-arus-ibn-ata-allah
  name:
    ar: تاج العروس الحاوي لتهذيب النفوس
    en: Taj al-Arus al-Hawi li-Tahdhib al-Nufus
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Sufism for Non-Sufis?
  review:
    status: model-labelled
