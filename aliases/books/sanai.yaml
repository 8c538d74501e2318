- id: hadiqat-al-haqiqa
  name:
    ar: حديقة الحقيقة
    en: Hadiqat al-Haqiqa
  genres:
    - sufism
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Walled Garden of Truth
  review:
    status: model-labelled
