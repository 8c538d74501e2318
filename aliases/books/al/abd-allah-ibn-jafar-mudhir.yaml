- id: kashf-asrar-ulum-al-muqarrabin
  name:
    ar: كشف أسرار علوم المقربين
    en: Kashf Asrar Ulum al-Muqarrabin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 2/355
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-jawhariyya-ala-al-aqaid-al-banufariyya
  name:
    ar: اللآلي الجوهرية على العقائد البنوفرية
    en: al-La'ali al-Jawhariyya ala al-Aqa'id al-Banufariyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
  review:
    status: model-labelled
