- id: tafrij-al-khatir-fi-manaqib-al-shaykh-abd-al-qadir
  name:
    ar: تفريج الخاطر في مناقب الشيخ عبد القادر
    en: Tafrij al-Khatir fi Manaqib al-Shaykh Abd al-Qadir
    translit: Tafrīj al-khāṭir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/605
      for:
        - author
    - work: idah
      at: 1/301
      for:
        - author
    - work: kahhala
      at: 5/304
      for:
        - name
        - author
  review:
    status: model-labelled
