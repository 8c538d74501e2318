- id: rumuz-al-kunuz-fi-tafsir-al-kitab-al-aziz
  name:
    ar: رموز الكنوز في تفسير الكتاب العزيز
    en: Rumuz al-Kunuz fi Tafsir al-Kitab al-Aziz
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 5/217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
    - work: kashf
      at: 1/913
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-qari-abd-al-razzaq-al-rasani
  name:
    ar: درة القاري لعبد الرزاق الرسعني
    en: Durrat al-Qari li-Abd al-Razzaq al-Ras'ani
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
    - work: kashf
      at: 1/743
      for:
        - name
        - author
  review:
    status: model-labelled
