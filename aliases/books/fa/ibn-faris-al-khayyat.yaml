- id: al-jami-fi-al-qiraat-al-ashr-wa-qiraat-al-amash
  name:
    ar: الجامع في القراءات العشر وقراءة الأعمش
    en: al-Jami fi al-Qira'at al-Ashr wa-Qira'at al-A'mash
    translit: al-Jāmiʻ fī al-qirāʼāt al-ʻashr wa-qirāʼat al-Aʻmash
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 1/576
      for:
        - name
        - author
    - work: hadiyya
      at: 1/689
      for:
        - author
    - work: kahhala
      at: 7/219
      for:
        - name
        - author
  review:
    status: model-labelled
