- id: maydan-al-fursan
  name:
    ar: ميدان الفرسان
    en: Maydan al-Fursan
    translit: Maydān al-fursān
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1916
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: kahhala
      at: 9/285
      for:
        - name
        - author
  review:
    status: model-labelled
