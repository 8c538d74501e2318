- id: al-islam-fi-afriqiya-abra-al-tarikh
  name:
    ar: الإسلام في أفريقيا عبر التاريخ
    en: al-Islam fi Afriqiya abra al-Tarikh
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8734
      publisher: الجامعة الإسلامية
      year: 1404/1984
  review:
    status: model-labelled

- id: al-hajj-arafa
  name:
    ar: الحج عرفة
    en: al-Hajj Arafa
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10336
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398
  review:
    status: model-labelled

- id: al-hukm-ala-al-shay-far-an-tasawwurihi
  name:
    ar: الحكم على الشيء فرع عن تصوره
    en: al-Hukm ala al-Shay Far an Tasawwurihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10348
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1981
  review:
    status: model-labelled

- id: al-sifat-al-ilahiyya
  name:
    ar: الصفات الإلهية في الكتاب والسنة النبوية في ضوء الإثبات والتنزيه
    en: al-Sifat al-Ilahiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10423
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
  review:
    status: model-labelled

- id: al-aql-wa-al-naql-inda-ibn-rushd
  name:
    ar: العقل والنقل عند ابن رشد
    en: al-Aql wa-l-Naql inda Ibn Rushd
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8819
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398/1978
  review:
    status: model-labelled

- id: al-muhadara-al-difaiyya
  name:
    ar: المحاضرة الدفاعية عن السنة المحمدية
    en: al-Muhadara al-Difa'iyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8541
      publisher: دار الأصفهاني وشركائه
      place: جدة
  review:
    status: model-labelled

- id: tashih-al-mafahim
  name:
    ar: تصحيح المفاهيم في جوانب العقيدة
    en: Tashih al-Mafahim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10065
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398/1978
  review:
    status: model-labelled
