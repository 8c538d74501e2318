- id: al-athar-al-marwiyya-fi-sifat-al-maiyya
  name:
    ar: الآثار المروية في صفة المعية
    en: al-Athar al-Marwiyya fi Sifat al-Ma'iyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7523
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
  review:
    status: model-labelled

- id: al-tuhfa-al-bahiyya-fi-sharh-risalat-al-ubudiyya
  name:
    ar: التحفة البهية في شرح رسالة العبودية
    en: al-Tuhfa al-Bahiyya fi Sharh Risalat al-Ubudiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30104
      editor: عبد الجابر عبد العظيم بن محمد آل ماجد
      publisher: دار الأماجد
      place: الرياض
      year: 1444/2022
  relations:
    commentary-on:
      - al-ubudiyya
  review:
    status: model-labelled

- id: al-taliqat-al-saniyya-ala-al-aqida-al-wasitiyya-muhammad-ibn-khalifa-al-tamimi
  name:
    ar: التعليقات السنية على العقيدة الواسطية
    en: al-Ta'liqat al-Saniyya ala al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1004
      editor: عبد الجبار بن عبد العظيم بن محمد آل ماجد
      publisher: دار الأماجد
      year: 1442/2021
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: al-sifat-al-ilahiyya-tarifuha-aqsamuha
  name:
    ar: الصفات الإلهية تعريفها أقسامها
    en: al-Sifat al-Ilahiyya Ta'rifuha Aqsamuha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7660
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
  review:
    status: model-labelled

- id: al-qawl-al-musaddad-fi-sharh-risalat-al-imam-ahmad
  name:
    ar: القول المسدد في شرح رسالة الإمام أحمد
    en: al-Qawl al-Musaddad fi Sharh Risalat al-Imam Ahmad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30121
  review:
    status: model-labelled

- id: al-masail-al-aqadiyya-al-mutaalliqa-bi-ism-allah
  name:
    ar: المسائل العقدية المتعلقة باسم الله
    en: al-Masa'il al-Aqadiyya al-Muta'alliqa bi-Ism Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1006
      publisher: دار منار التوحيد
      place: المدينة المنورة
      year: 1440
  review:
    status: model-labelled

- id: al-minha-al-ilahiyya-fi-sharh-al-fatwa-al-hamawiyya
  name:
    ar: المنحة الإلهية في شرح الفتوى الحموية
    en: al-Minha al-Ilahiyya fi Sharh al-Fatwa al-Hamawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30017
  relations:
    commentary-on:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: hathth-al-atba-ala-tajrid-al-ittiba
  name:
    ar: حث الأتباع على تجريد الاتباع
    en: Hathth al-Atba ala Tajrid al-Ittiba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1175
      editor: عبد الجبار بن عبد العظيم بن محمد آل ماجد
      publisher: دار الأماجد
      place: الرياض
      year: 1440/2019
  review:
    status: model-labelled

- id: huquq-al-nabi-ala-ummatihi
  name:
    ar: حقوق النبي على أمته في ضوء الكتاب والسنة
    en: Huquq al-Nabi ala Ummatihi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 2275
  review:
    status: model-labelled

- id: ruyat-al-nabi-li-rabbihi
  name:
    ar: رؤية النبي لربه
    en: Ru'yat al-Nabi li-Rabbihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11207
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
      volumes: 1
  review:
    status: model-labelled

- id: sharh-al-tadmuriyya-muhammad-ibn-khalifa-al-tamimi
  name:
    ar: شرح التدمرية
    en: Sharh al-Tadmuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1007
      publisher: دار إيلاف الدولية
      year: 1442/2021
      volumes: 2
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: sharh-al-qawaid-al-muthla-muhammad-ibn-khalifa-al-tamimi
  name:
    ar: شرح القواعد المثلى في صفات الله وأسمائه الحسنى
    en: Sharh al-Qawa'id al-Muthla
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1008
      publisher: دار منار التوحيد
      place: المدينة المنورة
      year: 1441
  relations:
    commentary-on:
      - al-qawaid-al-muthla
  review:
    status: model-labelled

- id: talib-al-ilm-bayna-amanat-al-tahammul
  name:
    ar: طالب العلم بين أمانة التحمل ومسؤولية الأداء
    en: Talib al-Ilm bayna Amanat al-Tahammul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11246
      publisher: مؤسسة غراس
      place: الكويت
      year: 1422/2002
  review:
    status: model-labelled

- id: fath-al-rahim-fi-al-salat-wa-al-salam
  name:
    ar: فتح الرحيم في الصلاة والسلام على النبي الكريم
    en: Fath al-Rahim fi al-Salat wa-l-Salam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1178
  review:
    status: model-labelled

- id: limadha-al-tawhid-awwalan
  name:
    ar: لماذا التوحيد أولا
    en: Limadha al-Tawhid Awwalan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30148
  review:
    status: model-labelled

- id: mahasin-al-tawhid
  name:
    ar: محاسن التوحيد وارتباطها بأركان الإيمان
    en: Mahasin al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30015
  review:
    status: model-labelled

- id: mutaqad-ahl-al-sunna-wa-al-jamaa-fi-asma-allah-al-husna
  name:
    ar: معتقد أهل السنة والجماعة في أسماء الله الحسنى
    en: Mu'taqad Ahl al-Sunna wa-l-Jama'a fi Asma Allah al-Husna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12074
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
  review:
    status: model-labelled

- id: mutaqad-ahl-al-sunna-wa-al-jamaa-fi-tawhid-al-asma-wa-al-sifat
  name:
    ar: معتقد أهل السنة والجماعة في توحيد الأسماء والصفات
    en: Mu'taqad Ahl al-Sunna wa-l-Jama'a fi Tawhid al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11743
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
  review:
    status: model-labelled

- id: maqalat-al-tatil-wa-al-jad-ibn-dirham
  name:
    ar: مقالة التعطيل والجعد بن درهم
    en: Maqalat al-Ta'til wa-l-Ja'd ibn Dirham
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12079
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1997
  review:
    status: model-labelled

- id: muqaddimat-fi-ilm-maqalat-al-firaq
  name:
    ar: مقدمات في علم مقالات الفرق
    en: Muqaddimat fi Ilm Maqalat al-Firaq
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 12080
      publisher: مؤسسة غراس
      place: الكويت
      year: 1423/2002
  review:
    status: model-labelled

- id: mawaqif-al-tawaif-min-tawhid-al-asma-wa-al-sifat
  name:
    ar: مواقف الطوائف من توحيد الأسماء والصفات
    en: Mawaqif al-Tawa'if min Tawhid al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12104
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
  review:
    status: model-labelled

- id: nahj-al-wusul-ila-haqiqat-mahabbat-al-rasul
  name:
    ar: نهج الوصول إلى حقيقة محبة الرسول
    en: Nahj al-Wusul ila Haqiqat Mahabbat al-Rasul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1193
  review:
    status: model-labelled
