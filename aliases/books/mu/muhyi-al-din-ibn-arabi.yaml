- id: al-futuhat-al-makkiyya
  name:
    ar: الفتوحات المكية
    en: al-Futuhat al-Makkiyya
    translit: al-Futūḥāt al-Makkīyah
  genres:
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الفتوحات
    english-title:
      - The Meccan Revelations
    english-gloss:
      - The Meccan Openings
      - The Meccan Illuminations
  translations:
    - language: fr
      title: Les Illuminations de La Mecque
    - language: ru
      title: Мекканские откровения
    - language: tr
      title: Fütûhât-ı Mekkiyye
    - language: ur
      title: فتوحات مکیہ
  editions:
    - publisher: دار الكتب العربية الكبرى
      place: القاهرة
      year: 1329
      volumes: 4
    - editor: عثمان يحيى
      publisher: الهيئة المصرية العامة للكتاب
      place: القاهرة
      volumes: 14
  ids:
    openiti: 0638IbnCarabi.FutuhatMakkiyya
  sources:
    - work: kashf
      at: 2/1238
      for:
        - name
        - author
    - work: hadiyya
      at: 2/117
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
    - work: fihrist
      at: work_5047
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fusus-al-hikam
  name:
    ar: فصوص الحكم
    en: Fusus al-Hikam
    translit: Fuṣūṣ al-ḥikam
  genres:
    - sufism
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - الفصوص
    english-title:
      - The Bezels of Wisdom
      - The Ringstones of Wisdom
      - The Seals of Wisdom
      - The Wisdom of the Prophets
    english-gloss:
      - The Gemstones of Wisdom
  translations:
    - language: fr
      title: La Sagesse des prophètes
    - language: fr
      title: Le Livre des chatons des sagesses
    - language: de
      title: Die Weisheit der Propheten
    - language: ru
      title: Геммы мудрости
    - language: tr
      title: Fusûsu'l-Hikem
  editions:
    - editor: أبو العلا عفيفي
      publisher: دار إحياء الكتب العربية
      place: القاهرة
      year: 1946 CE
  ids:
    openiti: 0638IbnCarabi.FususHikam
  sources:
    - work: kashf
      at: 2/1261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/117
      for:
        - name
        - author
    - work: fihrist
      at: work_1037
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjuman-al-ashwaq
  name:
    ar: ترجمان الأشواق
    en: Tarjuman al-Ashwaq
    translit: Tarjumān al-ashwāq
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Translator of Desires
    english-gloss:
      - The Interpreter of Desires
      - The Interpreter of Ardent Desires
      - The Interpreter of Longings
  translations:
    - language: fr
      title: L'Interprète des désirs
    - language: tr
      title: Arzuların Tercümanı
    - language: de
      title: Der Übersetzer der Sehnsüchte
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: fihrist
      at: work_5162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anqa-mughrib
  name:
    ar: عنقاء مغرب
    en: Anqa Mughrib
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Fabulous Gryphon
  sources:
    - work: kashf
      at: 2/1173
      for:
        - name
        - author
    - work: hadiyya
      at: 2/116
      for:
        - name
        - author
    - work: fihrist
      at: work_7671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: insha-al-dawair
  name:
    ar: إنشاء الدوائر
    en: Insha al-Dawa'ir
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: La Production des cercles
  sources:
    - work: hadiyya
      at: 2/114
      for:
        - author
  review:
    status: model-labelled

- id: ruh-al-quds
  name:
    ar: روح القدس
    en: Ruh al-Quds
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Sufis of Andalusia
  translations:
    - language: fr
      title: Les Soufis d'Andalousie
  sources:
    - work: kashf
      at: 1/915
      for:
        - name
        - author
    - work: hadiyya
      at: 2/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhadarat-al-abrar
  name:
    ar: محاضرة الأبرار ومسامرة الأخيار
    en: Muhadarat al-Abrar
  genres:
    - literature
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1610
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-anwar-fima-ruwiya-an-allah
  name:
    ar: مشكاة الأنوار فيما روي عن الله من الأخبار
    en: Mishkat al-Anwar fima Ruwiya an Allah
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    english-title:
      - Divine Sayings
  sources:
    - work: kashf
      at: 2/1694
      for:
        - author
    - work: hadiyya
      at: 2/120
      for:
        - author
  review:
    status: model-labelled

- id: al-tadbirat-al-ilahiyya
  name:
    ar: التدبيرات الإلهية
    en: al-Tadbirat al-Ilahiyya
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Divine Governance of the Human Kingdom
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaqi-al-nujum
  name:
    ar: مواقع النجوم
    en: Mawaqi al-Nujum
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1890
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
    - work: fihrist
      at: work_2727
      for:
        - name
        - author
  review:
    status: model-labelled
