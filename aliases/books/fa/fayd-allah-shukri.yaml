- id: al-wasila-al-nafia-fi-fadail-al-quran
  name:
    ar: الوسيلة النافعة في فضائل القرآن
    en: al-Wasila al-Nafi'a fi Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/86
      for:
        - name
        - author
    - work: hadiyya
      at: 1/824
      for:
        - name
        - author
    - work: idah
      at: 2/708
      for:
        - name
        - author
  review:
    status: model-labelled
