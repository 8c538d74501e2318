- id: al-hujja-al-nayyira-fi-bayan-al-tariqa-al-munira
  name:
    ar: الحجة النيرة في بيان الطريقة المنيرة
    en: al-Hujja al-Nayyira fi Bayan al-Tariqa al-Munira
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/307
      for:
        - name
        - author
    - work: hadiyya
      at: 1/797
      for:
        - name
        - author
  review:
    status: model-labelled
