- id: al-intisar-li-musnad-al-imam-ahmad
  name:
    ar: الانتصار لمسند الإمام أحمد
    en: al-Intisar li-Musnad al-Imam Ahmad
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/178
      for:
        - name
        - author
  review:
    status: model-labelled
