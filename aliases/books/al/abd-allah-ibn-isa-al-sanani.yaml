- id: al-sayf-al-hindi
  name:
    ar: السيف الهندي في إبانة طريقة الشيخ النجدي
    en: al-Sayf al-Hindi fi Ibanat Tariqat al-Shaykh al-Najdi
    translit: al-Sayf al-Hindī fī ibānat ṭarīqat al-Shaykh al-Najdī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: idah
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 6/100
      for:
        - name
        - author
  review:
    status: model-labelled
