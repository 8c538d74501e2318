- id: tahafut-al-falasifa-li-khwajah-zadah-al-bursawi
  name:
    ar: تهافت الفلاسفة لخواجه زاده البرسوي
    en: Tahafut al-Falasifa li-Khwajah Zadah al-Bursawi
    translit: Tahāfut al-falāsifah li-Khwājah Zādah al-Bursawī
  genres:
    - philosophy
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: tdv
      at: hocazade-muslihuddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-izzi-fi-al-tasrif-li-khwajah-zadah-al-bursawi
  name:
    ar: شرح العزي في التصريف لخواجه زاده البرسوي
    en: Sharh al-Izzi fi al-Tasrif li-Khwajah Zadah al-Bursawi
    translit: Sharḥ al-ʻIzzī fī al-taṣrīf li-Khwājah Zādah al-Bursawī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - tasrif-al-izzi
  sources:
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: kahhala
      at: 12/290
      for:
        - name
        - author
    - work: tdv
      at: hocazade-muslihuddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-hidayat-al-hikma-khwajah-zadah-al-bursawi
  name:
    ar: حاشية على شرح هداية الحكمة لخواجه زاده البرسوي
    en: Hashiya ala Sharh Hidayat al-Hikma li-Khwajah Zadah al-Bursawi
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 12/290
      for:
        - name
        - author
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: tdv
      at: hocazade-muslihuddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
