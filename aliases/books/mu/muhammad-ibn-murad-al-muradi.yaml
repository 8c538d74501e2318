- id: dalail-al-yumn-wa-al-barakat
  name:
    ar: دلائل اليمن والبركات
    en: Dala'il al-Yumn wa-l-Barakat
    translit: Dalāʼil al-yumn wa-al-barakāt
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/330
      for:
        - name
        - author
    - work: kahhala
      at: 12/11
      for:
        - name
        - author
  review:
    status: model-labelled
