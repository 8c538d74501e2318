- id: adwa-ala-al-madhahib-al-haddama
  name:
    ar: أضواء على المذاهب الهدامة
    en: Adwa ala al-Madhahib al-Haddama
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 22749
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-bahaiyya-ihda-mataya-al-istimar
  name:
    ar: البهائية إحدى مطايا الاستعمار والصهيونية
    en: al-Baha'iyya Ihda Mataya al-Isti'mar
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 8797
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: fiqh-al-islam-sharh-bulugh-al-maram
  name:
    ar: فقه الإسلام شرح بلوغ المرام
    en: Fiqh al-Islam Sharh Bulugh al-Maram
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - فقه الإسلام
  editions:
    - shamela: 143640
      publisher: مطابع الرشيد
      place: المدينة المنورة
      year: 1402/1982
      volumes: 10
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled
