- id: islah-al-adwiya-al-mushila
  name:
    ar: إصلاح الأدوية المسهلة
    en: Islah al-Adwiya al-Mus'hila
    translit: Iṣlāḥ al-adwiyah al-musʼhilah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: kahhala
      at: 3/189
      for:
        - author
      says:
        name: اصلاح الأدوية المفردة المسهلة
  review:
    status: model-labelled
