- id: al-muhalla
  name:
    ar: المحلى بالآثار
    en: al-Muhalla
  genres:
    - zahiri-fiqh
  prominence: 4
  aliases:
    short-title:
      - المحلى
  editions:
    - shamela: 767
  review:
    status: model-labelled

- id: tawq-al-hamama
  name:
    ar: طوق الحمامة
    en: Tawq al-Hamama
  genres:
    - literature
  prominence: 5
  aliases:
    full-title:
      - طوق الحمامة في الألفة والألاف
    english-title:
      - The Ring of the Dove
      - The Dove's Neck-Ring
  editions:
    - shamela: 10518
  review:
    status: model-labelled

- id: al-fisal
  name:
    ar: الفصل في الملل والأهواء والنحل
    en: al-Fisal fi al-Milal wa al-Ahwa wa al-Nihal
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - الفصل
      - الفصل في الملل والنحل
  editions:
    - shamela: 6521
  review:
    status: model-labelled

- id: al-ihkam-ibn-hazm
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
  editions:
    - shamela: 10432
  review:
    status: model-labelled

- id: maratib-al-ijma
  name:
    ar: مراتب الإجماع
    en: Maratib al-Ijma
  genres:
    - general-fiqh
  prominence: 3
  editions:
    - shamela: 12446
  review:
    status: model-labelled

- id: jamharat-ansab-al-arab
  name:
    ar: جمهرة أنساب العرب
    en: Jamharat Ansab al-Arab
  genres:
    - genealogy
  prominence: 3
  editions:
    - shamela: 9793
  review:
    status: model-labelled

- id: al-akhlaq-wa-al-siyar
  name:
    ar: الأخلاق والسير في مداواة النفوس
    en: al-Akhlaq wa al-Siyar
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الأخلاق والسير
      - مداواة النفوس
    english-title:
      - In Pursuit of Virtue
  editions:
    - shamela: 6874
  review:
    status: model-labelled

- id: jawami-al-sira
  name:
    ar: جوامع السيرة
    en: Jawami al-Sira
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - جوامع السيرة النبوية
  editions:
    - shamela: 1036
      publisher: المعارف
      canonical: true
      reason: The critical edition of Ihsan Abbas and Nasir al-Din al-Asad.
    - shamela: 9728
      publisher: العلمية
  review:
    status: model-labelled

- id: hajjat-al-wada-ibn-hazm
  name:
    ar: حجة الوداع
    en: Hajjat al-Wada
  genres:
    - sira
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 13109
  review:
    status: model-labelled

- id: al-taqrib-li-hadd-al-mantiq
  name:
    ar: التقريب لحد المنطق
    en: al-Taqrib li-Hadd al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 1028
  review:
    status: model-labelled

- id: rasail-ibn-hazm
  name:
    ar: رسائل ابن حزم
    en: Rasa'il Ibn Hazm
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 1038
  review:
    status: model-labelled
