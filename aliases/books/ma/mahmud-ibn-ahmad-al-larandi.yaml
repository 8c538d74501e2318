- id: irshad-uli-al-albab
  name:
    ar: إرشاد أولي الألباب إلى معرفة الصواب
    en: Irshad Uli al-Albab ila Ma'rifat al-Sawab
    translit: Irshād ūlī al-albāb ilá maʻrifat al-ṣawāb
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 1/64
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - author
      says:
        name: ارشاد أولي الباب معرفة الصواب في الفرائض
    - work: kahhala
      at: 12/146
      for:
        - name
        - author
  review:
    status: model-labelled
