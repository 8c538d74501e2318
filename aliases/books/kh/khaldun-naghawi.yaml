- id: al-tawdih-al-rashid-fi-sharh-kitab-al-tawhid
  name:
    ar: التوضيح الرشيد في شرح كتاب التوحيد
    en: al-Tawdih al-Rashid fi Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 13277
      publisher: دار اللؤلؤة
      year: 1443
      volumes: 2
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-lulu-wa-al-marjan-fi-mahasin-din-al-islam
  name:
    ar: اللؤلؤ والمرجان في محاسن دين الإسلام
    en: al-Lu'lu wa-l-Marjan fi Mahasin Din al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30138
  review:
    status: model-labelled

- id: sabil-al-muhtadin-ila-sharh-al-arbain-al-nawawiyya
  name:
    ar: سبيل المهتدين إلى شرح الأربعين النووية
    en: Sabil al-Muhtadin ila Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23
      publisher: الدار العالمية
      place: القاهرة
      year: 1442/2020
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled
