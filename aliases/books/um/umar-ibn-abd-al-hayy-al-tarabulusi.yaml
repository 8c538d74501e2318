- id: al-durar-al-saniyya
  name:
    ar: الدرر السنية في شرح الأربعين النووية
    en: al-Durar al-Saniyya fi Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  sources:
    - work: kahhala
      at: 7/288
      for:
        - name
        - author
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 1/466
      for:
        - name
        - author
  review:
    status: model-labelled
