- id: ikhtiyarat-al-hafiz-al-dhahabi-al-fiqhiyya
  name:
    ar: اختيارات الحافظ الذهبي الفقهية
    en: Ikhtiyarat al-Hafiz al-Dhahabi al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1331
      publisher: دار المقتبس
      year: 1444
  review:
    status: model-labelled

- id: al-insaf-wa-al-itidal-inda-al-hafiz-al-dhahabi
  name:
    ar: الإنصاف والاعتدال عند الحافظ الذهبي
    en: al-Insaf wa-l-I'tidal inda al-Hafiz al-Dhahabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1046
      publisher: نادي المدينة المنورة الأدبي
      year: 1436/2015
  review:
    status: model-labelled

- id: al-madkhal-fi-tarikh-al-sunna
  name:
    ar: المدخل في تاريخ السنة
    en: al-Madkhal fi Tarikh al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1239
      publisher: الناشر المتميز
      place: الرياض
      year: 1444/2022
  review:
    status: model-labelled

- id: al-nukat-ala-sharh-al-nawawi
  name:
    ar: النكت على شرح النووي على صحيح مسلم
    en: al-Nukat ala Sharh al-Nawawi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1047
      publisher: دار المقتبس
      year: 1438/2017
  relations:
    gloss-on:
      - sharh-al-nawawi-ala-muslim
  review:
    status: model-labelled

- id: husul-al-mamul-bi-sharh-mukhtasar-al-fusul
  name:
    ar: حصول المأمول بشرح مختصر الفصول في سيرة الرسول
    en: Husul al-Ma'mul bi-Sharh Mukhtasar al-Fusul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1054
      editor: هاني فقيه
      publisher: نادي المدينة المنورة الأدبي
      year: 1440/2019
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-shamail-al-muhammadiyya
  name:
    ar: شرح مختصر الشمائل المحمدية
    en: Sharh Mukhtasar al-Shama'il al-Muhammadiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 938
      year: 1441/2020
  relations:
    commentary-on:
      - mukhtasar-al-shamail-al-muhammadiyya
  review:
    status: model-labelled
