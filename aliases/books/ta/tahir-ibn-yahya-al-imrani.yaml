- id: al-ihtijaj-al-shafi
  name:
    ar: الاحتجاج الشافي بالرد على المعاند في طلاق التنافي
    en: al-Ihtijaj al-Shafi bi-l-Radd ala al-Mu'anid fi Talaq al-Tanafi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - author
    - work: kashf
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kasr-miftah-al-qadar
  name:
    ar: كسر مفتاح القدر
    en: Kasr Miftah al-Qadar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: idah
      at: 2/353
      for:
        - name
        - author
  review:
    status: model-labelled
