- id: tafsir-mubhamat-al-quran
  name:
    ar: تفسير مبهمات القرآن
    en: Tafsir Mubhamat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 168
      editor: حنيف بن حسن القاسمي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1411/1991
      volumes: 2
  sources:
    - work: shamela
      at: "168"
      for:
        - name
        - author
  review:
    status: model-labelled
