- id: rawd-al-qirtas
  name:
    ar: روض القرطاس
    en: Rawd al-Qirtas
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - الأنيس المطرب بروض القرطاس
  translations:
    - language: fr
      title: Histoire des souverains du Maghreb et annales de la ville de Fès
  sources:
    - work: hadiyya
      at: 1/717
      for:
        - author
  review:
    status: model-labelled
