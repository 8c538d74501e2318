- id: ikhtisar-al-hujja-ibn-shurayh-al-ruayni
  name:
    ar: اختصار الحجة لابن شريح الرعيني
    en: Ikhtisar al-Hujja li-Ibn Shurayh al-Ru'ayni
  genres:
    - recitation
  prominence: 1
  relations:
    abridgement-of:
      - al-hujja-li-al-qurra-al-saba
  sources:
    - work: kahhala
      at: 10/66
      for:
        - name
        - author
    - work: hadiyya
      at: 2/74
      for:
        - name
        - author
  review:
    status: model-labelled
