- id: al-arbaun-al-alawiyya
  name:
    ar: الأربعون العلوية
    en: al-Arba'un al-Alawiyya
    translit: al-Arbaʻūn al-ʻAlawīyah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: cafer-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqawid-al-insaf
  name:
    ar: مقاود الإنصاف
    en: Maqawid al-Insaf
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0573QadiJacfar.MaqawidInsaf
  sources:
    - work: kahhala
      at: 3/132
      for:
        - name
        - author
    - work: openiti
      at: 0573QadiJacfar.MaqawidInsaf
      for:
        - name
        - author
  review:
    status: model-labelled
