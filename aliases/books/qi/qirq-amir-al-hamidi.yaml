- id: jami-al-fatawa-qirq-amir-al-hamidi
  name:
    ar: جامع الفتاوى لقرق أمير الحميدي
    en: Jami al-Fatawa li-Qirq Amir al-Hamidi
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kahhala
      at: 8/130
      for:
        - name
        - author
  review:
    status: model-labelled
