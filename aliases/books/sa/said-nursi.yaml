- id: rasail-al-nur
  name:
    ar: رسائل النور
    en: Rasa'il al-Nur
    translit: Rasāʼil al-nūr
  language: tr
  genres:
    - creed
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - Risale-i Nur
      - كليات رسائل النور
      - رسالة النور
    english-title:
      - The Risale-i Nur Collection
    english-gloss:
      - Epistles of Light
      - Treatises of Light
  translations:
    - language: tr
      title: Risale-i Nur Külliyatı
  review:
    status: model-labelled

- id: isharat-al-ijaz
  name:
    ar: إشارات الإعجاز في مظان الإيجاز
    en: Isharat al-I'jaz
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - إشارات الإعجاز
    english-title:
      - Signs of Miraculousness
  editions:
    - shamela: 7849
      editor: إحسان قاسم الصالحي
      publisher: دار سوزلر
      place: القاهرة
      year: 2002 CE
  relations:
    part-of:
      - rasail-al-nur
  review:
    status: model-labelled

- id: haqiqat-al-tawhid
  name:
    ar: حقيقة التوحيد
    en: Haqiqat al-Tawhid
  language: tr
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6472
      publisher: دار سوزلر
      year: 1988 CE
  review:
    status: model-labelled

- id: al-kalimat-li-al-nursi
  name:
    ar: الكلمات للنورسي
    en: al-Kalimat li-l-Nursi
    translit: al-Kalimāt lil-Nūrsī
  language: tr
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Words
  translations:
    - language: tr
      title: Sözler
    - language: de
      title: Die Worte
  relations:
    part-of:
      - rasail-al-nur
  review:
    status: model-labelled

- id: al-maktubat-li-al-nursi
  name:
    ar: المكتوبات
    en: al-Maktubat
  language: tr
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Letters
  translations:
    - language: tr
      title: Mektubat
  relations:
    part-of:
      - rasail-al-nur
  review:
    status: model-labelled

- id: al-lamaat-li-al-nursi
  name:
    ar: اللمعات
    en: al-Lama'at
  language: tr
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Flashes
  translations:
    - language: tr
      title: Lem'alar
  relations:
    part-of:
      - rasail-al-nur
  review:
    status: model-labelled

- id: al-mathnawi-al-arabi-al-nuri
  name:
    ar: المثنوي العربي النوري
    en: al-Mathnawi al-Arabi al-Nuri
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
