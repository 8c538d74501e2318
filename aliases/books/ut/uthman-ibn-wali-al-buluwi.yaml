- id: bahjat-al-dhakirin-wa-tuhfat-al-abidin
  name:
    ar: بهجة الذاكرين وتحفة العابدين
    en: Bahjat al-Dhakirin wa-Tuhfat al-Abidin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/272
      for:
        - name
        - author
    - work: hadiyya
      at: 1/657
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled
