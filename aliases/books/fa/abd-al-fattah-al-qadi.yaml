- id: al-budur-al-zahira-al-qadi
  name:
    ar: البدور الزاهرة في القراءات العشر المتواترة
    en: al-Budur al-Zahira
    translit: al-Budūr al-zāhirah fī al-qirāʼāt al-ʻashr al-mutawātirah
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - البدور الزاهرة
  editions:
    - shamela: 57
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1401/1981
  review:
    status: model-labelled

- id: al-wafi-fi-sharh-al-shatibiyya
  name:
    ar: الوافي في شرح الشاطبية
    en: al-Wafi fi Sharh al-Shatibiyya
    translit: al-Wāfī fī sharḥ al-Shāṭibīyah
  genres:
    - recitation
  prominence: 3
  editions:
    - shamela: 38075
      publisher: مكتبة السوادي
      year: 1412/1992
  relations:
    commentary-on:
      - al-shatibiyya
  review:
    status: model-labelled

- id: al-faraid-al-hisan
  name:
    ar: الفرائد الحسان في عد آي القرآن
    en: al-Fara'id al-Hisan
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8649
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1404
  review:
    status: model-labelled

- id: sharh-al-nazm-al-jami-li-qiraat-al-imam-nafi
  name:
    ar: شرح النظم الجامع لقراءة الإمام نافع
    en: Sharh al-Nazm al-Jami li-Qira'at al-Imam Nafi
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 95585
      publisher: المكتبة الأزهرية للتراث
      place: القاهرة
  review:
    status: model-labelled
