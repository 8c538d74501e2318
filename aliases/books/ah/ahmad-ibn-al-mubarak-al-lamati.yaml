- id: al-ibriz-al-lamati
  name:
    ar: الإبريز من كلام سيدي عبد العزيز الدباغ
    en: al-Ibriz
    translit: al-Ibrīz min kalām Sayyidī ʻAbd al-ʻAzīz al-Dabbāgh
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإبريز
    english-title:
      - Pure Gold from the Words of Sayyidi Abd al-Aziz al-Dabbagh
  translations:
    - language: fr
      title: Paroles d'or
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - author
    - work: kahhala
      at: 2/56
      for:
        - author
  review:
    status: model-labelled
