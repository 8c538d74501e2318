- id: al-khabab-fi-iltiqat-al-habab
  name:
    ar: الخبب في التقاط الحبب
    en: al-Khabab fi Iltiqat al-Habab
    translit: al-Khabab fī iltiqāṭ al-Ḥabab
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
    - work: idah
      at: 1/426
      for:
        - name
        - author
    - work: kahhala
      at: 2/215
      for:
        - name
        - author
  review:
    status: model-labelled
