- id: al-radd-ala-kitab-al-taj-al-bulghari
  name:
    ar: الرد على كتاب التاج البلغاري في الأدوية المفردة
    en: al-Radd ala Kitab al-Taj al-Bulghari fi al-Adwiya al-Mufrada
    translit: al-Radd ʻalá Kitāb al-Tāj al-Bulghārī fī al-adwiyah al-mufradah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
    - work: kahhala
      at: 4/161
      for:
        - name
        - author
  review:
    status: model-labelled
