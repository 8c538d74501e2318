- id: jawahir-al-fiqh-nizam-al-din-al-marghinani
  name:
    ar: جواهر الفقه لنظام الدين المرغيناني
    en: Jawahir al-Fiqh li-Nizam al-Din al-Marghinani
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/785
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-nizam-al-din-al-marghinani
  name:
    ar: الفوائد لنظام الدين المرغيناني
    en: al-Fawa'id li-Nizam al-Din al-Marghinani
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/785
      for:
        - name
        - author
  review:
    status: model-labelled
