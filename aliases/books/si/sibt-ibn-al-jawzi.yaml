- id: mirat-al-zaman
  name:
    ar: مرآة الزمان في تواريخ الأعيان
    en: Mir'at al-Zaman
    translit: Mirʼāt al-zamān fī tawārīkh al-aʻyān
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مرآة الزمان
    english-gloss:
      - The Mirror of Time
  editions:
    - shamela: 23644
      publisher: دار الرسالة العالمية
      place: دمشق
      year: 1434/2013
      volumes: 23
  ids:
    openiti: 0654SibtIbnJawzi.MiratZaman
  sources:
    - work: kashf
      at: 2/1647
      for:
        - author
    - work: hadiyya
      at: 2/555
      for:
        - author
    - work: kahhala
      at: 13/324
      for:
        - author
    - work: fihrist
      at: work_3486
      for:
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-khawass
  name:
    ar: تذكرة الخواص
    en: Tadhkirat al-Khawass
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تذكرة خواص الأمة
  sources:
    - work: idah
      at: 1/274
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithar-al-insaf-fi-athar-al-khilaf
  name:
    ar: إيثار الإنصاف في آثار الخلاف
    en: Ithar al-Insaf fi Athar al-Khilaf
  genres:
    - hanafi-fiqh
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 6349
      editor: ناصر العلي الناصر الخليفي
      publisher: دار السلام
      place: القاهرة
      year: 1408/1987
  ids:
    openiti: 0654SibtIbnJawzi.ItharInsaf
  sources:
    - work: hadiyya
      at: 2/554
      for:
        - author
  review:
    status: model-labelled

- id: kanz-al-muluk
  name:
    ar: كنز الملوك في كيفية السلوك
    en: Kanz al-Muluk fi Kayfiyyat al-Suluk
    translit: Kanz al-mulūk fī kayfīyat al-sulūk
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1519
      for:
        - name
        - author
    - work: hadiyya
      at: 2/555
      for:
        - name
        - author
    - work: kahhala
      at: 13/324
      for:
        - name
        - author
    - work: tdv
      at: sibt-ibnul-cevzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-sul-fi-sirat-al-rasul
  name:
    ar: منتهى السول في سيرة الرسول
    en: Muntaha al-Sul fi Sirat al-Rasul
    translit: Muntahá al-sūl fī sīrat al-Rasūl
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1857
      for:
        - name
        - author
    - work: hadiyya
      at: 2/555
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jalis-al-salih-wa-al-anis-al-nasih
  name:
    ar: الجليس الصالح والأنيس الناصح
    en: al-Jalis al-Salih wa-l-Anis al-Nasih
    translit: al-Jalīs al-ṣāliḥ wa-al-anīs al-nāṣiḥ
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: sibt-ibnul-cevzi
      for:
        - name
        - author
    - work: fihrist
      at: work_3971
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-imam-aimmat-al-amsar
  name:
    ar: الانتصار لإمام أئمة الأمصار
    en: al-Intisar li-Imam A'immat al-Amsar
    translit: al-Intiṣār li-imām aʼimmat al-amṣār
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/172
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lawami-fi-ahadith-al-mukhtasar-wa-l-jami
  name:
    ar: اللوامع في أحاديث المختصر والجامع
    en: al-Lawami fi Ahadith al-Mukhtasar wa-l-Jami
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/324
      for:
        - name
        - author
  review:
    status: model-labelled
