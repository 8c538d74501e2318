- id: tadhkirat-uli-al-basair-fi-marifat-al-kabair
  name:
    ar: تذكرة أولي البصائر في معرفة الكبائر
    en: Tadhkirat Uli al-Basa'ir fi Ma'rifat al-Kaba'ir
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/602
      for:
        - name
        - author
  review:
    status: model-labelled
