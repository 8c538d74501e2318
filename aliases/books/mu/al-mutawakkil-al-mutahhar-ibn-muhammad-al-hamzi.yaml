- id: inqida-al-watar-fi-madh-sayyid-al-bashar
  name:
    ar: انقضاء الوطر في مدح سيد البشر
    en: Inqida al-Watar fi Madh Sayyid al-Bashar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/296
      for:
        - name
        - author
    - work: hadiyya
      at: 2/463
      for:
        - name
        - author
  review:
    status: model-labelled
