- id: idah-aqwa-al-madhhabayn-fi-raf-al-yadayn
  name:
    ar: إيضاح أقوى المذهبين في رفع اليدين
    en: Idah Aqwa al-Madhhabayn fi Raf al-Yadayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/304
      for:
        - name
        - author
    - work: hadiyya
      at: 1/790
      for:
        - name
        - author
    - work: kashf
      at: 1/208
      for:
        - name
        - author
  review:
    status: model-labelled
