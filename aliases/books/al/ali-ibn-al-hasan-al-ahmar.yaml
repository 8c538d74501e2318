- id: al-tasrif-li-ali-ibn-al-hasan-al-ahmar
  name:
    ar: التصريف لعلي بن الحسن الأحمر
    en: al-Tasrif li-Ali ibn al-Hasan al-Ahmar
    translit: al-Taṣrīf li-ʻAlī ibn al-Ḥasan al-Aḥmar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/668
      for:
        - name
        - author
    - work: kahhala
      at: 7/60
      for:
        - name
        - author
  review:
    status: model-labelled
