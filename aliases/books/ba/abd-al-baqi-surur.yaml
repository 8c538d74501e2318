- id: tanzih-al-quran-al-sharif-an-al-taghyir-wa-l-tahrif
  name:
    ar: تنزيه القرآن الشريف عن التغيير والتحريف
    en: Tanzih al-Qur'an al-Sharif an al-Taghyir wa-l-Tahrif
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/71
      for:
        - name
        - author
  review:
    status: model-labelled
