- id: hashiya-ala-sharh-al-qadi-zakariyya-ala-al-khazrajiyya
  name:
    ar: حاشية على شرح القاضي زكريا على الخزرجية
    en: Hashiya ala Sharh al-Qadi Zakariyya ala al-Khazrajiyya
    translit: Ḥāshiyah ʻalá Sharḥ al-Qāḍī Zakarīyā ʻalá al-Khazrajīyah
  genres:
    - prosody
  prominence: 2
  relations:
    gloss-on:
      - fath-rabb-al-bariyya
  sources:
    - work: tdv
      at: riyahi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mibrad-al-sawarim-wa-l-asinna
  name:
    ar: مبرد الصوارم والأسنة
    en: Mibrad al-Sawarim wa-l-Asinna
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 2/424
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-fakihi-ibrahim-al-riyahi
  name:
    ar: حاشية على شرح الفاكهي لإبراهيم الرياحي
    en: Hashiya ala Sharh al-Fakihi li-Ibrahim al-Riyahi
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - mujib-al-nida
  sources:
    - work: kahhala
      at: 1/49
      for:
        - name
        - author
    - work: tdv
      at: riyahi
      for:
        - name
        - author
  review:
    status: model-labelled
