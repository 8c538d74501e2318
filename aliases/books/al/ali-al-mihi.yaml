- id: al-raqaiq-al-munazzama-ala-al-daqaiq-al-muhkama
  name:
    ar: الرقائق المنظمة على الدقائق المحكمة
    en: al-Raqa'iq al-Munazzama ala al-Daqa'iq al-Muhkama
  genres:
    - recitation
  prominence: 1
  relations:
    gloss-on:
      - al-daqaiq-al-muhkama
  sources:
    - work: hadiyya
      at: 1/771
      for:
        - name
        - author
    - work: idah
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled
