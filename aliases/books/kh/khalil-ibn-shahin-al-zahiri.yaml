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
      place: بيروت
      volumes: 1
  ids:
    openiti: 0873IbnShahinZahiri.Isharat
  sources:
    - work: hadiyya
      at: 1/353
      for:
        - name
        - author
    - work: zirikli
      at: ابن شاهين
      for:
        - name
        - author
    - work: fihrist
      at: work_2208
      for:
        - name
        - author
  review:
    status: model-labelled
