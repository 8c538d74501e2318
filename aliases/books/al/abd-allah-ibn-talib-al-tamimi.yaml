- id: al-radd-ala-man-khalafa-malikan
  name:
    ar: الرد على من خالف مالكا
    en: al-Radd ala Man Khalafa Malikan
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/25
      for:
        - name
        - author
  review:
    status: model-labelled
