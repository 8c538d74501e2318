- id: hall-uqud-al-durar-fi-ulum-al-athar
  name:
    ar: حل عقود الدرر في علوم الأثر
    en: Hall Uqud al-Durar fi Ulum al-Athar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/730
      for:
        - name
        - author
  review:
    status: model-labelled
