- id: al-qasima-muhammad-ibn-al-hasan-al-kalai
  name:
    ar: القاصمة لمحمد بن الحسن الكلاعي
    en: al-Qasima li-Muhammad ibn al-Hasan al-Kala'i
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 9/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
  review:
    status: model-labelled
