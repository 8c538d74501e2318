- id: al-qanaa-mafhumuha-manafiuha
  name:
    ar: القناعة مفهومها منافعها الطريق إليها
    en: al-Qana'a Mafhumuha Manafi'uha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31507
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled
