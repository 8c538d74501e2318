- id: rawd-al-qirtas
  name:
    ar: روض القرطاس
    en: Rawd al-Qirtas
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - الأنيس المطرب بروض القرطاس
  translations:
    - language: fr
      title: Histoire des souverains du Maghreb et annales de la ville de Fès
  sources:
    - work: hadiyya
      at: 1/717
      for:
        - author
  review:
    status: model-labelled

- id: zahrat-al-bustan
  name:
    ar: زهرة البستان في أخبار الزمان
    en: Zahrat al-Bustan fi Akhbar al-Zaman
    translit: Zahrat al-bustān fī akhbār al-zamān
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/962
      for:
        - name
        - author
    - work: hadiyya
      at: 1/717
      for:
        - name
        - author
    - work: kahhala
      at: 7/181
      for:
        - name
        - author
  review:
    status: model-labelled
