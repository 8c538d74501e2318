- id: tahdhib-al-ansab-shaykh-al-sharaf-al-ubaydali
  name:
    ar: تهذيب الأنساب لشيخ الشرف العبيدلي
    en: Tahdhib al-Ansab li-Shaykh al-Sharaf al-Ubaydali
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kahhala
      at: 11/246
      for:
        - name
        - author
  review:
    status: model-labelled
