- id: al-rawd-al-basim-fi-marifat-awlad-al-imam-al-qasim
  name:
    ar: الروض الباسم في معرفة أولاد الإمام القاسم
    en: al-Rawd al-Basim fi Ma'rifat Awlad al-Imam al-Qasim
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/231
      for:
        - name
        - author
    - work: hadiyya
      at: 2/535
      for:
        - name
        - author
  review:
    status: model-labelled
