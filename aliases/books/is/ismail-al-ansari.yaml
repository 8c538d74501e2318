- id: al-ilmam-bi-sharh-umdat-al-ahkam
  name:
    ar: الإلمام بشرح عمدة الأحكام
    en: al-Ilmam bi-Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151007
      publisher: مطبعة السعادة
      year: 1392/1972
      volumes: 2
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: al-tuhfa-al-rabbaniyya
  name:
    ar: التحفة الربانية في شرح الأربعين حديثا النووية
    en: al-Tuhfa al-Rabbaniyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 4469
      publisher: مطبعة دار نشر الثقافة
      place: الإسكندرية
      year: 1380
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: hukm-bina-al-kanais
  name:
    ar: حكم بناء الكنائس والمعابد الشركية في بلاد المسلمين
    en: Hukm Bina al-Kana'is
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30828
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: hayat-al-shaykh-muhammad-ibn-abd-al-wahhab-wa-atharuhu-al-ilmiyya
  name:
    ar: حياة الشيخ محمد بن عبد الوهاب وآثاره العلمية
    en: Hayat al-Shaykh Muhammad ibn Abd al-Wahhab wa-Atharuhu al-Ilmiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11170
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  review:
    status: model-labelled
