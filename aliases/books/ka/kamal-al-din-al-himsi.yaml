- id: maqala-fi-al-bah-kamal-al-din-al-himsi
  name:
    ar: مقالة في الباه لكمال الدين الحمصي
    en: Maqala fi al-Bah li-Kamal al-Din al-Himsi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/300
      for:
        - name
        - author
    - work: hadiyya
      at: 2/463
      for:
        - name
        - author
    - work: kashf
      at: 2/1783
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-kamila-fi-al-adwiya-al-mushila
  name:
    ar: الرسالة الكاملة في الأدوية المسهلة
    en: al-Risala al-Kamila fi al-Adwiya al-Mushila
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/300
      for:
        - name
        - author
    - work: hadiyya
      at: 2/463
      for:
        - name
        - author
    - work: kashf
      at: 1/885
      for:
        - name
        - author
  review:
    status: model-labelled
