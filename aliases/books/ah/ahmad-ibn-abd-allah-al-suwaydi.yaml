- id: al-saiqa-al-muhriqa
  name:
    ar: الصاعقة المحرقة في الرد على أهل الزندقة
    en: al-Sa'iqa al-Muhriqa fi al-Radd ala Ahl al-Zandaqa
    translit: al-Ṣāʻiqah al-muḥriqah fī al-radd ʻalá ahl al-zandaqah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/182
      for:
        - name
        - author
    - work: kahhala
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled
