- id: tuhfat-al-muluk-fi-al-adiya
  name:
    ar: تحفة الملوك في الأدعية
    en: Tuhfat al-Muluk fi al-Ad'iya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/251
      for:
        - name
        - author
    - work: hadiyya
      at: 2/437
      for:
        - name
        - author
    - work: idah
      at: 1/259
      for:
        - name
        - author
  review:
    status: model-labelled
