- id: dalail-al-ijaz
  name:
    ar: دلائل الإعجاز
    en: Dala'il al-I'jaz
  genres:
    - rhetoric
  prominence: 4
  aliases:
    full-title:
      - دلائل الإعجاز في علم المعاني
    english-gloss:
      - Proofs of Inimitability
  editions:
    - shamela: 12055
      editor: محمود محمد شاكر
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited.
    - shamela: 22664
      editor: ياسين الأيوبي
    - shamela: 37697
      editor: عبد الحميد هنداوي
  review:
    status: model-labelled

- id: asrar-al-balagha
  name:
    ar: أسرار البلاغة
    en: Asrar al-Balagha
  genres:
    - rhetoric
  prominence: 4
  aliases:
    full-title:
      - أسرار البلاغة في علم البيان
    english-gloss:
      - The Secrets of Eloquence
      - The Mysteries of Eloquence
  editions:
    - shamela: 8187
      editor: محمود محمد شاكر
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited in Arabic scholarship.
    - shamela: 17387
      editor: عبد الحميد هنداوي
  review:
    status: model-labelled

- id: al-awamil-al-mia
  name:
    ar: العوامل المائة
    en: al-Awamil al-Mi'a
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - مائة عامل
      - عوامل الجرجاني
      - العوامل المئة
    english-gloss:
      - The Hundred Governing Words
  review:
    status: model-labelled

- id: darj-al-durar
  name:
    ar: درج الدرر في تفسير الآي والسور
    en: Darj al-Durar
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - درج الدرر
  editions:
    - shamela: 122187
      publisher: الفكر
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 122173
      publisher: الحكمة
  note: The attribution is disputed.
  review:
    status: model-labelled
