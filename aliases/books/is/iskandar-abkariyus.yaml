- id: nihayat-al-arab-fi-akhbar-al-arab
  name:
    ar: نهاية الأرب في أخبار العرب
    en: Nihayat al-Arab fi Akhbar al-Arab
    translit: Nihāyat al-arab fī akhbār al-ʻArab
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/253
      for:
        - name
        - author
  review:
    status: model-labelled
