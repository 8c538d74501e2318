- id: nahj-al-wadaa
  name:
    ar: نهج الوضاعة لأولي الخلاعة
    en: Nahj al-Wada'a li-Uli al-Khala'a
    translit: Nahj al-waḍāʻah li-ūlī al-khalāʻah
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/648
      for:
        - name
        - author
    - work: kahhala
      at: 6/246
      for:
        - name
        - author
  review:
    status: model-labelled
