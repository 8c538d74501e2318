- id: al-shaykh-muhammad-ibn-abd-al-wahhab-hayatuhu-wa-dawatuhu-fi-al-ruya-al-istishraqiyya
  name:
    ar: الشيخ محمد بن عبد الوهاب حياته ودعوته في الرؤية الاستشراقية
    en: al-Shaykh Muhammad ibn Abd al-Wahhab Hayatuhu wa-Da'watuhu fi al-Ru'ya al-Istishraqiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 31079
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423/2002
      volumes: 1
  review:
    status: model-labelled
