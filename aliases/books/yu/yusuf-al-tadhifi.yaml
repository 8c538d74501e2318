- id: mafatih-al-kunuz-al-mushtamila
  name:
    ar: مفاتيح الكنوز المشتملة على الأدعية المروية
    en: Mafatih al-Kunuz al-Mushtamila ala al-Ad'iya al-Marwiyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/307
      for:
        - name
        - author
    - work: kashf
      at: 2/1757
      for:
        - name
        - author
  review:
    status: model-labelled
