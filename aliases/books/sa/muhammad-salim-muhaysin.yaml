- id: al-qiraat-wa-atharuha-fi-ulum-al-arabiyya
  name:
    ar: القراءات وأثرها في علوم العربية
    en: al-Qira'at wa-Atharuha fi Ulum al-Arabiyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 95569
      publisher: مكتبة الكليات الأزهرية
      place: القاهرة
      year: 1404/1984
      volumes: 2
  review:
    status: model-labelled

- id: al-hadi-sharh-tayyibat-al-nashr
  name:
    ar: الهادي شرح طيبة النشر في القراءات العشر
    en: al-Hadi Sharh Tayyibat al-Nashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8650
      publisher: دار الجيل
      place: بيروت
      year: 1417/1997
      volumes: 3
  relations:
    commentary-on:
      - tayyibat-al-nashr
  review:
    status: model-labelled

- id: mujam-huffaz-al-quran
  name:
    ar: معجم حفاظ القرآن عبر التاريخ
    en: Mu'jam Huffaz al-Qur'an
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 38067
      publisher: دار الجيل
      place: بيروت
      year: 1412/1992
      volumes: 2
  ids:
    openiti: 1422MuhammadSalimMuhaysin.MucjamHuffazQuran
  review:
    status: model-labelled
