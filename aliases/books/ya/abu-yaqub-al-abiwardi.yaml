- id: al-masail-fi-al-fiqh-abu-yaqub-al-abiwardi
  name:
    ar: المسائل في الفقه لأبي يعقوب الأبيوردي
    en: al-Masa'il fi al-Fiqh li-Abi Ya'qub al-Abiwardi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/328
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - author
      says:
        name: كتاب المسائل
  review:
    status: model-labelled
