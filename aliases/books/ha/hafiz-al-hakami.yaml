- id: maarij-al-qabul
  name:
    ar: معارج القبول بشرح سلم الوصول
    en: Ma'arij al-Qabul
    translit: Maʻārij al-qabūl bi-sharḥ Sullam al-wuṣūl
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - معارج القبول
  editions:
    - shamela: 20854
      editor: عمر بن محمود أبو عمر
      publisher: دار ابن القيم
      place: الدمام
      year: 1410/1990
      volumes: 3
  relations:
    commentary-on:
      - sullam-al-wusul-al-hakami
  review:
    status: model-labelled

- id: sullam-al-wusul-al-hakami
  name:
    ar: سلم الوصول إلى علم الأصول
    en: Sullam al-Wusul ila Ilm al-Usul
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - سلم الوصول
  note: "Shamela has no separate copy, but has a commentary on it: Ma'arij al-Qabul."
  review:
    status: model-labelled

- id: alam-al-sunna-al-manshura
  name:
    ar: أعلام السنة المنشورة لاعتقاد الطائفة الناجية المنصورة
    en: A'lam al-Sunna al-Manshura
    translit: Aʻlām al-sunnah al-manshūrah li-iʻtiqād al-ṭāʼifah al-nājiyah al-manṣūrah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - أعلام السنة المنشورة
    popular-name:
      - ٢٠٠ سؤال وجواب في العقيدة
  editions:
    - shamela: 30821
      editor: حازم القاضي
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled
