- id: al-masbuk-ala-minhat-al-suluk
  name:
    ar: المسبوك على منحة السلوك في شرح تحفة الملوك
    en: al-Masbuk ala Minhat al-Suluk
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 46
      year: 1428
      volumes: 4
  relations:
    gloss-on:
      - minhat-al-suluk
  review:
    status: model-labelled

- id: khutuwat-ila-al-saada
  name:
    ar: خطوات إلى السعادة
    en: Khutuwat ila al-Sa'ada
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17074
      year: 1427
  review:
    status: model-labelled

- id: mutun-talib-al-ilm
  name:
    ar: متون طالب العلم
    en: Mutun Talib al-Ilm
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 570
      canonical: true
      reason: The first level of the series.
    - shamela: 568
      supplement: true
    - shamela: 571
      supplement: true
    - shamela: 573
      supplement: true
    - shamela: 574
      supplement: true
    - shamela: 961
      supplement: true
    - shamela: 1090
      supplement: true
    - shamela: 1091
      supplement: true
    - shamela: 1092
      supplement: true
    - shamela: 1095
      supplement: true
    - shamela: 1096
      supplement: true
    - shamela: 1097
      supplement: true
    - shamela: 1098
      supplement: true
    - shamela: 1099
      supplement: true
    - shamela: 1101
      supplement: true
    - shamela: 1103
      supplement: true
  review:
    status: model-labelled

- id: mukhtasar-al-adhkar-wa-al-adab
  name:
    ar: مختصر الأذكار والآداب
    en: Mukhtasar al-Adhkar wa-l-Adab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 576
      year: 1441/2019
  review:
    status: model-labelled
