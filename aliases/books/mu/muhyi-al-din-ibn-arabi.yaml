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
  ids:
    openiti: 0638IbnCarabi.FutuhatMakkiyya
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
  ids:
    openiti: 0638IbnCarabi.FususHikam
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
  review:
    status: model-labelled

- id: mawaqi-al-nujum
  name:
    ar: مواقع النجوم
    en: Mawaqi al-Nujum
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
