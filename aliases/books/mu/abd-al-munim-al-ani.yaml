- id: qamus-al-ashiqin
  name:
    ar: قاموس العاشقين في أخبار السيد حسين برهان الدين
    en: Qamus al-Ashiqin fi Akhbar al-Sayyid Husayn Burhan al-Din
    translit: Qāmūs al-ʻāshiqīn fī akhbār al-Sayyid Ḥusayn Burhān al-Dīn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/630
      for:
        - name
        - author
    - work: idah
      at: 2/218
      for:
        - name
        - author
    - work: kahhala
      at: 6/195
      for:
        - name
        - author
  review:
    status: model-labelled
