- id: al-sawanih-ahmad-al-ghazali
  name:
    ar: السوانح
    en: al-Sawanih
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - سوانح العشاق
    english-title:
      - Inspirations from the World of Pure Spirits
  sources:
    - work: kashf
      at: 2/1009
      for:
        - name
        - author
    - work: kahhala
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhira-fi-ilm-al-basira
  name:
    ar: الذخيرة في علم البصيرة
    en: al-Dhakhira fi Ilm al-Basira
    translit: al-Dhakhīrah fī ʻilm al-baṣīrah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/825
      for:
        - name
        - author
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajrid-fi-kalimat-al-tawhid
  name:
    ar: التجريد في كلمة التوحيد
    en: al-Tajrid fi Kalimat al-Tawhid
    translit: al-Tajrīd fī kalimat al-tawḥīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/351
      for:
        - name
        - author
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-ihya
  name:
    ar: لباب الإحياء
    en: Lubab al-Ihya
    translit: Lubāb al-Iḥyāʼ
  genres:
    - sufism
  prominence: 2
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  sources:
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-mahabba-fi-asrar-al-mawadda
  name:
    ar: بحر المحبة في أسرار المودة
    en: Bahr al-Mahabba fi Asrar al-Mawadda
  attribution: disputed
  attribution_note: The book circulates under his name, but the ascription is doubted.
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: idah
      at: 1/166
      for:
        - name
        - author
  review:
    status: model-labelled
