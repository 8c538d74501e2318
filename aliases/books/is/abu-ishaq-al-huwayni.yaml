- id: nathl-al-nibal
  name:
    ar: نثل النبال بمعجم الرجال
    en: Nathl al-Nibal
  genres:
    - biography
  prominence: 1
  aliases:
    short-title:
      - نثل النبال
  editions:
    - shamela: 13242
      publisher: دار ابن عباس
      year: 1433/2012
      volumes: 4
  review:
    status: model-labelled

- id: isaf-al-labith-bi-fatawa-al-hadith
  name:
    ar: إسعاف اللبيث بفتاوى الحديث
    en: Is'af al-Labith bi-Fatawa al-Hadith
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 908
      publisher: دار التقوى
      place: القاهرة
      year: 1432/2011
      volumes: 4
  review:
    status: model-labelled

- id: al-bida-wa-atharuha-fi-mihnat-al-muslimin
  name:
    ar: البدعة وأثرها في محنة المسلمين
    en: al-Bid'a wa-Atharuha fi Mihnat al-Muslimin
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 7692
  review:
    status: model-labelled

- id: al-maniha-bi-silsilat-al-ahadith-al-sahiha
  name:
    ar: المنيحة بسلسلة الأحاديث الصحيحة
    en: al-Maniha bi-Silsilat al-Ahadith al-Sahiha
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 14316
      publisher: مكتبة دار ابن عباس
      volumes: 2
  review:
    status: model-labelled

- id: al-nafila-fi-al-ahadith-al-daifa-wa-al-batila
  name:
    ar: النافلة في الأحاديث الضعيفة والباطلة
    en: al-Nafila fi al-Ahadith al-Da'ifa wa-l-Batila
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 10024
      publisher: دار الصحابة للتراث
      year: 1408/1988
      volumes: 1
  review:
    status: model-labelled

- id: badhl-al-ihsan-bi-taqrib-sunan-al-nasai
  name:
    ar: بذل الإحسان بتقريب سنن النسائي أبي عبد الرحمن
    en: Badhl al-Ihsan bi-Taqrib Sunan al-Nasa'i
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 13243
      publisher: مكتبة التربية الإسلامية لإحياء التراث الإسلامي
      year: 1410/1990
      volumes: 2
  relations:
    study-of:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: tanbih-al-hajid
  name:
    ar: تنبيه الهاجد إلى ما وقع من النظر في كتب الأماجد
    en: Tanbih al-Hajid
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - تنبيه الهاجد
  editions:
    - shamela: 9833
      publisher: المحجة
      volumes: 6
  review:
    status: model-labelled

- id: durus-al-shaykh-abi-ishaq-al-huwayni
  name:
    ar: دروس الشيخ أبي إسحاق الحويني
    en: Durus al-Shaykh Abi Ishaq al-Huwayni
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7693
  review:
    status: model-labelled

- id: sharh-sahih-al-bukhari-li-al-huwayni
  name:
    ar: شرح صحيح البخاري
    en: Sharh Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 2082
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: sahih-al-qasas-al-nabawi
  name:
    ar: صحيح القصص النبوي
    en: Sahih al-Qasas al-Nabawi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96237
      publisher: مكتبة الصحابة
      place: جدة
      year: 1411
  review:
    status: model-labelled

- id: qissat-musa-wa-al-khadir
  name:
    ar: قصة موسى والخضر
    en: Qissat Musa wa-l-Khadir
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7690
  review:
    status: model-labelled

- id: nahy-al-suhba-an-al-nuzul-bi-al-rukba
  name:
    ar: نهي الصحبة عن النزول بالركبة
    en: Nahy al-Suhba an al-Nuzul bi-l-Rukba
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9495
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1408/1988
      volumes: 1
  review:
    status: model-labelled
