- id: tuhfat-al-murid
  name:
    ar: تحفة المريد على جوهرة التوحيد
    en: Tuhfat al-Murid
    translit: Tuḥfat al-murīd ʻalá Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تحفة المريد
    popular-name:
      - شرح جوهرة التوحيد
      - حاشية الباجوري على جوهرة التوحيد
  relations:
    commentary-on:
      - jawharat-al-tawhid
  sources:
    - work: idah
      at: 1/258
      for:
        - name
        - author
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: kahhala
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-bajuri
  name:
    ar: حاشية الباجوري على شرح ابن قاسم
    en: Hashiyat al-Bajuri ala Sharh Ibn Qasim
    translit: Ḥāshiyat al-Bājūrī ʻalá sharḥ Ibn Qāsim
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الباجوري
      - حاشية البيجوري
  relations:
    gloss-on:
      - fath-al-qarib
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - author
  review:
    status: model-labelled
