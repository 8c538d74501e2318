- id: al-hawashi-al-sabighat-ala-akhsar-al-mukhtasarat
  name:
    ar: الحواشي السابغات على أخصر المختصرات
    en: al-Hawashi al-Sabighat ala Akhsar al-Mukhtasarat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 139
      editor: أحمد بن ناصر القعيمي الأحسائي الحنبلي
      publisher: دار أسفار
      place: الكويت
      year: 1440/2019
  relations:
    gloss-on:
      - akhsar-al-mukhtasarat
  review:
    status: model-labelled

- id: fayd-al-jalil-ala-matn-al-dalil
  name:
    ar: فيض الجليل على متن الدليل
    en: Fayd al-Jalil ala Matn al-Dalil
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30004
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled

- id: madarij-tafaqquh-al-hanbali
  name:
    ar: مدارج تفقه الحنبلي
    en: Madarij Tafaqquh al-Hanbali
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 141
      publisher: مركز تكوين للدراسات والأبحاث
      year: 1437/2016
  review:
    status: model-labelled
