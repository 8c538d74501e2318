- id: risala-fi-adiyat-al-salat-al-mafruda
  name:
    ar: رسالة في أدعية الصلاة المفروضة
    en: Risala fi Ad'iyat al-Salat al-Mafruda
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/282
      for:
        - name
        - author
    - work: hadiyya
      at: 2/437
      for:
        - author
    - work: kashf
      at: 1/844
      for:
        - name
        - author
  review:
    status: model-labelled
