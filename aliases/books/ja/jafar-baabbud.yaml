- id: al-nafha-al-muhammadiyya
  name:
    ar: النفحة المحمدية في الطريقة النقشبندية
    en: al-Nafha al-Muhammadiyya fi al-Tariqa al-Naqshbandiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/135
      for:
        - name
        - author
    - work: hadiyya
      at: 1/255
      for:
        - name
        - author
    - work: idah
      at: 2/670
      for:
        - name
        - author
  review:
    status: model-labelled
