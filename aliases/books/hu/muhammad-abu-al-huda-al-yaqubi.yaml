- id: al-madkhal-ila-sahih-al-bukhari
  name:
    ar: المدخل إلى صحيح البخاري
    en: al-Madkhal ila Sahih al-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 104
      publisher: دار توقيعات
      place: London
      year: 1440/2019
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: shamail-al-habib-al-mustafa
  name:
    ar: شمائل الحبيب المصطفى
    en: Shama'il al-Habib al-Mustafa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 138
      publisher: مؤسسة العلم الشريف
      year: 1439/2017
  review:
    status: model-labelled
