- id: al-kawakib-al-mudia-fi-al-tariqa-al-muhammadiyya
  name:
    ar: الكواكب المضيئة في الطريقة المحمدية
    en: al-Kawakib al-Mudi'a fi al-Tariqa al-Muhammadiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/291
      for:
        - name
        - author
    - work: hadiyya
      at: 2/501
      for:
        - author
  review:
    status: model-labelled
