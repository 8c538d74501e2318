- id: al-inbah-ila-hukm-tarik-al-salat
  name:
    ar: الإنباه إلى حكم تارك الصلاة
    en: al-Inbah ila Hukm Tarik al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14530
      publisher: دار ابن خزيمة
      year: 1412/1992
  review:
    status: model-labelled

- id: al-tankit-ala-al-muwatta
  name:
    ar: التنكيت على الموطأ
    en: al-Tankit ala al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17131
      publisher: الدار العالمية
      place: الإسكندرية
      year: 1432/2011
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-lubab-sharh-fusul-al-adab
  name:
    ar: اللباب شرح فصول الآداب
    en: al-Lubab Sharh Fusul al-Adab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17128
      publisher: دار التدمرية
      place: الرياض
      year: 1433/2012
  relations:
    commentary-on:
      - fusul-al-adab-wa-makarim-al-akhlaq
  review:
    status: model-labelled

- id: sharh-kitab-al-hajj-min-bulugh-al-maram
  name:
    ar: شرح كتاب الحج من بلوغ المرام
    en: Sharh Kitab al-Hajj min Bulugh al-Maram
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17058
      publisher: الدار العالمية
      place: الإسكندرية
      year: 1431/2010
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: sharh-kitab-al-sawm-min-sahih-al-bukhari
  name:
    ar: شرح كتاب الصوم من صحيح البخاري
    en: Sharh Kitab al-Sawm min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14539
      publisher: مكتبة العلوم والحكم
      year: 1431/2010
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: fiqh-amal-al-yawm-wa-al-layla
  name:
    ar: فقه عمل اليوم والليلة
    en: Fiqh Amal al-Yawm wa-l-Layla
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17865
      publisher: دار التدمرية
      place: الرياض
      year: 1435/2014
  review:
    status: model-labelled

- id: lubb-al-lubab-mukhtasar-sharh-fusul-al-adab
  name:
    ar: لب اللباب مختصر شرح فصول الآداب
    en: Lubb al-Lubab Mukhtasar Sharh Fusul al-Adab
  role: abridger
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 13733
  relations:
    abridgement-of:
      - al-lubab-sharh-fusul-al-adab
  review:
    status: model-labelled

- id: nitaj-al-fikr-fi-ahkam-al-dhikr
  name:
    ar: نتاج الفكر في أحكام الذكر
    en: Nitaj al-Fikr fi Ahkam al-Dhikr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14561
      publisher: دار التدمرية
      place: الرياض
      year: 1435/2014
  review:
    status: model-labelled

- id: nafh-al-abir
  name:
    ar: نفح العبير
    en: Nafh al-Abir
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 14368
      publisher: دار مدار الوطن
      place: الرياض
      volumes: 4
  review:
    status: model-labelled
