- id: al-isharat-fi-ilm-al-ibarat
  name:
    ar: الإشارات في علم العبارات
    en: al-Isharat fi Ilm al-Ibarat
  genres:
    - other-sciences
  prominence: 2
  aliases:
    popular-name:
      - تفسير الأحلام لابن شاهين
  editions:
    - shamela: 9968
      publisher: دار الفكر
  ids:
    openiti: 0873IbnShahinZahiri.Isharat
  review:
    status: model-labelled
