- id: al-miyar-al-jadid
  name:
    ar: المعيار الجديد
    en: al-Mi'yar al-Jadid
    translit: al-Miʻyār al-jadīd
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 1
  aliases:
    popular-name:
      - النوازل الجديدة الكبرى
  sources:
    - work: kahhala
      at: 12/60
      for:
        - name
        - author
  review:
    status: model-labelled
