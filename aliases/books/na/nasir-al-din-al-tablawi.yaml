- id: murshidat-al-mushtaghilin
  name:
    ar: مرشدة المشتغلين في أحكام النون الساكنة والتنوين
    en: Murshidat al-Mushtaghilin fi Ahkam al-Nun al-Sakina wa-l-Tanwin
    translit: Murshidat al-mushtaghilīn fī aḥkām al-nūn al-sākinah wa-al-tanwīn
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/247
      for:
        - name
        - author
    - work: idah
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
    - work: fihrist
      at: work_6217
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-qari
  name:
    ar: بداية القاري في ختم صحيح البخاري
    en: Bidayat al-Qari fi Khatm Sahih al-Bukhari
    translit: Bidāyat al-qārī fī khatm Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/247
      for:
        - author
    - work: idah
      at: 1/168
      for:
        - name
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
  review:
    status: model-labelled
