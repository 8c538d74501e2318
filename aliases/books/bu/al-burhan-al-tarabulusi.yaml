- id: al-isaf-fi-ahkam-al-awqaf
  name:
    ar: الإسعاف في أحكام الأوقاف
    en: al-Is'af fi Ahkam al-Awqaf
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 96262
  ids:
    openiti: 0922IbnShaykhTarabulusi.IscafAwqaf
  review:
    status: model-labelled
