- id: istinbatat-al-shaykh-abd-al-rahman-al-sadi
  name:
    ar: استنباطات الشيخ عبد الرحمن السعدي من القرآن الكريم عرض ودراسة
    en: Istinbatat al-Shaykh Abd al-Rahman al-Sa'di
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 14
      publisher: دار قناديل العلم
      year: 1437/2016
  review:
    status: model-labelled
