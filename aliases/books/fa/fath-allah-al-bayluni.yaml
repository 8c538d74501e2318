- id: khulasat-ma-yuawwil-alayhi-al-saun
  name:
    ar: خلاصة ما يعول عليه الساعون في أدوية دفع الوباء والطاعون
    en: Khulasat ma Yu'awwil Alayhi al-Sa'un fi Adwiyat Daf al-Waba wa-l-Ta'un
    translit: Khulāṣat mā yuʻawwil ʻalayhi al-sāʻūn fī adwiyat dafʻ al-wabāʼ wa-al-ṭāʻūn
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kashf
      at: 1/719
      for:
        - author
    - work: hadiyya
      at: 1/815
      for:
        - author
    - work: kahhala
      at: 8/53
      for:
        - author
  review:
    status: model-labelled

- id: al-fath-al-musawwa
  name:
    ar: الفتح المسوى في شرح عقيدة الشيخ علوان الحموي
    en: al-Fath al-Musawwa fi Sharh Aqidat al-Shaykh Alwan al-Hamawi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/53
      for:
        - name
        - author
    - work: hadiyya
      at: 1/815
      for:
        - name
        - author
    - work: idah
      at: 2/173
      for:
        - name
        - author
  review:
    status: model-labelled
