- id: al-dalail-wa-al-isharat-ala-akhsar-al-mukhtasarat
  name:
    ar: الدلائل والإشارات على أخصر المختصرات
    en: al-Dala'il wa-l-Isharat ala Akhsar al-Mukhtasarat
  co_authors:
    - anas-ibn-adil-al-yatama
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 147657
      publisher: دار ركائز
      place: الكويت
      year: 1439/2018
      volumes: 3
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya-bi-sharh-al-durra-al-mudiyya
  name:
    ar: الفتوحات الربانية بشرح الدرة المضية في علم القواعد الفرضية
    en: al-Futuhat al-Rabbaniyya bi-Sharh al-Durra al-Mudiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 147659
      publisher: دار ركائز
      place: الكويت
      year: 1439/2018
  review:
    status: model-labelled

- id: tajrid-al-qawaid-wa-al-fawaid-al-usuliyya
  name:
    ar: تجريد القواعد والفوائد الأصولية
    en: Tajrid al-Qawa'id wa-l-Fawa'id al-Usuliyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 10
      publisher: دار ركائز
      year: 1439/2018
  review:
    status: model-labelled
