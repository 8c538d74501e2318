- id: al-lubab-fi-qawaid-al-lugha-wa-alat-al-adab
  name:
    ar: اللباب في قواعد اللغة وآلات الأدب النحو والصرف والبلاغة والعروض واللغة والمثل
    en: al-Lubab fi Qawa'id al-Lugha wa-Alat al-Adab
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 3538
      editor: خير الدين شمسي باشا
      publisher: دار الفكر
      place: دمشق
      year: 1403/1983
  review:
    status: model-labelled
