- id: hashiya-ala-sharh-al-qadi-zakariyya-ala-al-khazrajiyya
  name:
    ar: حاشية على شرح القاضي زكريا على الخزرجية
    en: Hashiya ala Sharh al-Qadi Zakariyya ala al-Khazrajiyya
    translit: Ḥāshiyah ʻalá Sharḥ al-Qāḍī Zakarīyā ʻalá al-Khazrajīyah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: tdv
      at: riyahi
      for:
        - name
        - author
  review:
    status: model-labelled
