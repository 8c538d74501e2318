- id: al-isharat-al-umariyya-fi-hall-rumuz-al-shatibiyya
  name:
    ar: الإشارات العمرية في حل رموز الشاطبية
    en: al-Isharat al-Umariyya fi Hall Rumuz al-Shatibiyya
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled
