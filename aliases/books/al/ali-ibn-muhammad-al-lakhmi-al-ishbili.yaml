- id: al-durr-al-musan
  name:
    ar: الدر المصان في سيرة المظفر سليم خان
    en: al-Durr al-Musan fi Sirat al-Muzaffar Salim Khan
    translit: al-Durr al-muṣān fī sīrat al-muẓaffar Salīm Khān
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: kahhala
      at: 7/227
      for:
        - name
        - author
  review:
    status: model-labelled
