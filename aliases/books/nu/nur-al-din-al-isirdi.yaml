- id: sulafat-al-zarajun
  name:
    ar: سلافة الزرجون في الخلاعة والمجون
    en: Sulafat al-Zarajun fi al-Khala'a wa-l-Mujun
    translit: Sulāfat al-zarajūn fī al-khalāʻah wa-al-mujūn
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 2/995
      for:
        - name
        - author
    - work: hadiyya
      at: 2/126
      for:
        - name
        - author
    - work: kahhala
      at: 11/234
      for:
        - name
        - author
  review:
    status: model-labelled
