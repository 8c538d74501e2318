- id: manahil-al-irfan
  name:
    ar: مناهل العرفان في علوم القرآن
    en: Manahil al-Irfan
    translit: Manāhil al-ʻirfān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - مناهل العرفان
  editions:
    - shamela: 7249
      publisher: مطبعة عيسى البابي الحلبي
      volumes: 2
  review:
    status: model-labelled
