- id: tashrih-al-qawaid-al-kulliyya
  name:
    ar: تشريح القواعد الكلية
    en: Tashrih al-Qawa'id al-Kulliyya
  language: ota
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kahhala
      at: 5/221
      for:
        - name
        - author
    - work: hadiyya
      at: 1/569
      for:
        - name
        - author
  review:
    status: model-labelled
