- id: al-jami-li-mufradat-al-adwiya
  name:
    ar: الجامع لمفردات الأدوية والأغذية
    en: al-Jami li-Mufradat al-Adwiya wa al-Aghdhiya
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - مفردات ابن البيطار
    english-gloss:
      - Compendium of Simple Medicaments and Foods
  review:
    status: model-labelled
