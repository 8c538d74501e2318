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
