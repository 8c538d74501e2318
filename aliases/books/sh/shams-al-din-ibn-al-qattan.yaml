- id: al-ihsan-al-amim
  name:
    ar: الإحسان العميم بانتفاع الميت بالقرآن العظيم
    en: al-Ihsan al-Amim bi-Intifa al-Mayyit bi-l-Qur'an al-Azim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: idah
      at: 1/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-shaml-shams-al-din-ibn-al-qattan
  name:
    ar: جمع الشمل لشمس الدين ابن القطان
    en: Jam al-Shaml li-Shams al-Din Ibn al-Qattan
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: idah
      at: 1/367
      for:
        - name
        - author
  review:
    status: model-labelled
