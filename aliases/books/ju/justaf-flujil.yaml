- id: nujum-al-furqan-fi-atraf-al-quran
  name:
    ar: نجوم الفرقان في أطراف القرآن
    en: Nujum al-Furqan fi Atraf al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/130
      for:
        - name
        - author
  review:
    status: model-labelled
