- id: fadail-al-quran-al-mustaghfiri
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21315
      editor: أحمد بن فارس السلوم
      publisher: دار ابن حزم
      year: 2008 CE
      volumes: 2
  sources:
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled
