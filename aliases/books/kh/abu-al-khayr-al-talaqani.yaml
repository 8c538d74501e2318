- id: al-tibyan-fi-masail-al-quran
  name:
    ar: التبيان في مسائل القرآن
    en: al-Tibyan fi Masa'il al-Qur'an
    translit: al-Tibyān fī masāʼil al-Qurʼān
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/341
      for:
        - name
        - author
    - work: hadiyya
      at: 1/88
      for:
        - name
        - author
    - work: kahhala
      at: 1/167
      for:
        - name
        - author
  review:
    status: model-labelled
