- id: al-asas-li-aqaid-al-akyas
  name:
    ar: الأساس لعقائد الأكياس
    en: al-Asas li-Aqa'id al-Akyas
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-itisam-bi-habl-allah-al-matin
  name:
    ar: الاعتصام بحبل الله المتين
    en: al-I'tisam bi-Habl Allah al-Matin
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: mirqat-al-wusul-ila-ilm-al-usul-li
  name:
    ar: مرقاة الوصول إلى علم الأصول للمنصور بالله القاسم بن محمد
    en: Mirqat al-Wusul ila Ilm al-Usul li-l-Mansur bi-Alla al-Qasim ibn Muhammad
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/833
      for:
        - name
        - author
    - work: idah
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 8/120
      for:
        - name
        - author
  review:
    status: model-labelled
