- id: mawaqi-al-ulum
  name:
    ar: مواقع العلوم من مواقع النجوم
    en: Mawaqi al-Ulum min Mawaqi al-Nujum
    translit: Mawāqiʻ al-ʻulūm min mawāqiʻ al-nujūm
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1890
      for:
        - name
        - author
    - work: hadiyya
      at: 1/530
      for:
        - name
        - author
    - work: tdv
      at: bulkini-abdurrahman-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifham-li-ma
  name:
    ar: الإفهام لما في البخاري من الإبهام
    en: al-Ifham li-ma fi al-Bukhari min al-Ibham
    translit: al-Ifhām li-mā fī al-Bukhārī min al-ibhām
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 5/160
      for:
        - name
        - author
    - work: tdv
      at: bulkini-abdurrahman-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-ala-al-hawi-al-saghir-jalal-al-din-al-bulqini
  name:
    ar: نكت على الحاوي الصغير لجلال الدين البلقيني
    en: Nukat ala al-Hawi al-Saghir li-Jalal al-Din al-Bulqini
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-hawi-al-saghir
  sources:
    - work: kahhala
      at: 5/160
      for:
        - name
        - author
    - work: hadiyya
      at: 1/530
      for:
        - name
        - author
  review:
    status: model-labelled
