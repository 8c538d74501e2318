- id: al-fath-al-mubin-fi-radd-itirad-al-mutarid-ala-muhyi-al-din
  name:
    ar: الفتح المبين في رد اعتراض المعترض على محيي الدين
    en: al-Fath al-Mubin fi Radd I'tirad al-Mu'tarid ala Muhyi al-Din
    translit: al-Fatḥ al-mubīn fī radd iʻtirāḍ al-muʻtariḍ ʻalá Muḥyī al-Dīn
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/286
      for:
        - name
        - author
  review:
    status: model-labelled
