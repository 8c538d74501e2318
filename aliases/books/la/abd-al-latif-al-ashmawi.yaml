- id: al-durar-al-manthura-bi-sharh-al-qasida-al-maqsura
  name:
    ar: الدرر المنثورة بشرح القصيدة المقصورة
    en: al-Durar al-Manthura bi-Sharh al-Qasida al-Maqsura
    translit: al-Durar al-manthūrah bi-sharḥ al-Qaṣīdah al-maqṣūrah
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/618
      for:
        - name
        - author
    - work: idah
      at: 1/469
      for:
        - name
        - author
    - work: kahhala
      at: 6/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-samawiyya
  name:
    ar: المنح السماوية بنظم العشماوية
    en: al-Minah al-Samawiyya bi-Nazm al-Ashmawiyya
    translit: al-Minaḥ al-samāwīyah bi-naẓm al-ʻAshmāwīyah
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/618
      for:
        - author
    - work: kahhala
      at: 6/9
      for:
        - name
        - author
  review:
    status: model-labelled
