- id: tahrir-al-dalail
  name:
    ar: تحرير الدلائل في أصول الدين
    en: Tahrir al-Dala'il fi Usul al-Din
    translit: Taḥrīr al-dalāʼil fī uṣūl al-dīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/360
      for:
        - name
        - author
    - work: kahhala
      at: 4/138
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-fi-usul-al-fiqh
  name:
    ar: الحاوي في أصول الفقه
    en: al-Hawi fi Usul al-Fiqh
    translit: al-Ḥāwī fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/360
      for:
        - author
      says:
        name: الحاوي في الأصول
    - work: kahhala
      at: 4/138
      for:
        - name
        - author
  review:
    status: model-labelled
