- id: al-arbaun-al-aqadiyya
  name:
    ar: الأربعون العقدية
    en: al-Arba'un al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 192
      publisher: دار الآثار
      year: 2021 CE
      volumes: 2
  review:
    status: model-labelled

- id: al-masajid-buyut-allah
  name:
    ar: المساجد بيوت الله
    en: al-Masajid Buyut Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151155
  review:
    status: model-labelled
