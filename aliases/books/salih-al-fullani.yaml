- id: iqaz-himam-uli-al-absar
  name:
    ar: إيقاظ همم أولي الأبصار
    en: Iqaz Himam Uli al-Absar
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - إيقاظ همم أولي الأبصار للاقتداء بسيد المهاجرين والأنصار
  editions:
    - shamela: 6856
  review:
    status: model-labelled
