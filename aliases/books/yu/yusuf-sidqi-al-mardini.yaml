- id: masir-umum-al-muwahhidin-ila-ihya-ulum-al-din
  name:
    ar: مسير عموم الموحدين إلى إحياء علوم الدين
    en: Masir Umum al-Muwahhidin ila Ihya Ulum al-Din
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/306
      for:
        - name
        - author
    - work: hadiyya
      at: 2/571
      for:
        - name
        - author
    - work: idah
      at: 2/483
      for:
        - author
      says:
        name: مسير عموم الموحدين على احياء علوم الدين
  review:
    status: model-labelled
