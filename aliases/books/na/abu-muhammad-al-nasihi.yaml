- id: al-masudi-fi-furu-al-hanafiyya
  name:
    ar: المسعودي في فروع الحنفية
    en: al-Mas'udi fi Furu al-Hanafiyya
    translit: al-Masʻūdī fī furūʻ al-Ḥanafīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1676
      for:
        - name
        - author
    - work: hadiyya
      at: 1/452
      for:
        - author
    - work: tdv
      at: nasihi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-adab-al-qada-li-l-khassaf
  name:
    ar: تهذيب أدب القضاء للخصاف
    en: Tahdhib Adab al-Qada li-l-Khassaf
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/49
      for:
        - name
        - author
    - work: hadiyya
      at: 1/452
      for:
        - name
        - author
  review:
    status: model-labelled
