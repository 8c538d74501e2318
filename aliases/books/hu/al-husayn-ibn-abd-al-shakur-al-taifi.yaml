- id: al-nafha-al-anbariyya-min-al-riyad-al-mirghaniyya-fi-al-adhkar-al-salatiyya
  name:
    ar: النفحة العنبرية من الرياض الميرغنية في الأذكار الصلاتية
    en: al-Nafha al-Anbariyya min al-Riyad al-Mirghaniyya fi al-Adhkar al-Salatiyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/32
      for:
        - name
        - author
    - work: hadiyya
      at: 1/327
      for:
        - name
        - author
  review:
    status: model-labelled
