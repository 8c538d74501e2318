- id: al-muharrar-fi-al-hadith
  name:
    ar: المحرر في الحديث
    en: al-Muharrar fi al-Hadith
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 1088
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5918
      editor: المرعشلي
  relations:
    abridgement-of:
      - al-ilmam-bi-ahadith-al-ahkam
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-ibn-abd-al-hadi
  name:
    ar: العقود الدرية في مناقب ابن تيمية
    en: al-Uqud al-Durriyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - العقود الدرية
  editions:
    - shamela: 10485
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6663
      editor: الفقي
  review:
    status: model-labelled

- id: al-sarim-al-munki
  name:
    ar: الصارم المنكي في الرد على السبكي
    en: al-Sarim al-Munki
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الصارم المنكي
  editions:
    - shamela: 8622
  review:
    status: model-labelled

- id: tanqih-al-tahqiq-ibn-abd-al-hadi
  name:
    ar: تنقيح التحقيق في أحاديث التعليق
    en: Tanqih al-Tahqiq
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - تنقيح التحقيق
  editions:
    - shamela: 10657
  relations:
    study-of:
      - al-tahqiq-fi-ahadith-al-khilaf
  review:
    status: model-labelled
