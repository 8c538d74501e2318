- id: al-hajj-min-nazm-al-imam-al-imriti
  name:
    ar: الحج من نظم الإمام العمريطي الشافعي في نهاية التدريب
    en: al-Hajj min Nazm al-Imam al-Imriti
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 151187
  review:
    status: model-labelled

- id: al-rukn-al-khamis
  name:
    ar: الركن الخامس
    en: al-Rukn al-Khamis
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151185
      publisher: دار اقرأ
      place: دمشق
  review:
    status: model-labelled
