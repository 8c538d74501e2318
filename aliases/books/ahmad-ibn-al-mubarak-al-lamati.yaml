- id: al-ibriz-al-lamati
  name:
    ar: الإبريز من كلام سيدي عبد العزيز الدباغ
    en: al-Ibriz
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإبريز
    english-title:
      - Pure Gold from the Words of Sayyidi Abd al-Aziz al-Dabbagh
  review:
    status: model-labelled
