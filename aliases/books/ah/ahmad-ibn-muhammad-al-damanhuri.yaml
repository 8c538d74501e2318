- id: nuzhat-al-ahdaq-fi-nawadir-al-talaq
  name:
    ar: نزهة الأحداق في نوادر الطلاق
    en: Nuzhat al-Ahdaq fi Nawadir al-Talaq
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled
