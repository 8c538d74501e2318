- id: al-imta-wa-al-muanasa
  name:
    ar: الإمتاع والمؤانسة
    en: al-Imta wa al-Mu'anasa
    translit: al-Imtāʻ wa-al-muʼānasah
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - Enjoyment and Conviviality
      - The Book of Enjoyment and Good Company
      - Delight and Entertainment
  editions:
    - shamela: 10521
      publisher: المكتبة العصرية
  review:
    status: model-labelled

- id: al-basair-wa-al-dhakhair
  name:
    ar: البصائر والذخائر
    en: al-Basa'ir wa al-Dhakha'ir
    translit: al-Baṣāʼir wa-al-dhakhāʼir
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - Insights and Treasures
  editions:
    - shamela: 26423
      editor: وداد القاضي
      publisher: دار صادر
  review:
    status: model-labelled

- id: al-muqabasat
  name:
    ar: المقابسات
    en: al-Muqabasat
  genres:
    - philosophy
    - literature
  prominence: 2
  editions:
    - shamela: 10916
      editor: حسن السندوبي
      publisher: دار سعاد الصباح
  review:
    status: model-labelled

- id: akhlaq-al-wazirayn
  name:
    ar: أخلاق الوزيرين
    en: Akhlaq al-Wazirayn
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مثالب الوزيرين
    english-gloss:
      - The Morals of the Two Viziers
  editions:
    - shamela: 12541
      editor: محمد بن تاويت الطنجي
      publisher: دار صادر
  review:
    status: model-labelled

- id: al-sadaqa-wa-al-sadiq
  name:
    ar: الصداقة والصديق
    en: al-Sadaqa wa al-Sadiq
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - On Friendship and Friends
  editions:
    - shamela: 11485
      editor: إبراهيم الكيلاني
      publisher: دار الفكر المعاصر
  review:
    status: model-labelled

- id: al-isharat-al-ilahiyya-al-tawhidi
  name:
    ar: الإشارات الإلهية
    en: al-Isharat al-Ilahiyya
  genres:
    - sufism
    - literature
  prominence: 2
  review:
    status: model-labelled
