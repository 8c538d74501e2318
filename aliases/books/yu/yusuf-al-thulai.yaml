- id: al-thamarat-al-yania
  name:
    ar: الثمرات اليانعة
    en: al-Thamarat al-Yani'a
  genres:
    - zaydi-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/559
      for:
        - name
        - author
    - work: kahhala
      at: 13/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-al-ghurar
  name:
    ar: الجواهر والغرر في كشف أسرار الدرر
    en: al-Jawahir wa-l-Ghurar fi Kashf Asrar al-Durar
    translit: al-Jawāhir wa-al-ghurar fī kashf asrār al-Durar
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/559
      for:
        - name
        - author
    - work: kahhala
      at: 13/272
      for:
        - name
        - author
    - work: tdv
      at: yusuf-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-zahira-yusuf-al-thulai
  name:
    ar: الرياض الزاهرة ليوسف الثلائي
    en: al-Riyad al-Zahira li-Yusuf al-Thula'i
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/272
      for:
        - author
    - work: hadiyya
      at: 2/559
      for:
        - author
  review:
    status: model-labelled
