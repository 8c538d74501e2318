- id: hashiyat-al-jamal-ala-sharh-al-manhaj
  name:
    ar: حاشية الجمل على شرح المنهج
    en: Hashiyat al-Jamal ala Sharh al-Manhaj
    translit: Ḥāshiyat al-Jamal ʻalá Sharḥ al-Manhaj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الجمل
    full-title:
      - فتوحات الوهاب بتوضيح شرح منهج الطلاب
  editions:
    - shamela: 21598
      publisher: دار الفكر
      volumes: 5
  relations:
    gloss-on:
      - fath-al-wahhab
  ids:
    openiti: 1204SulaymanJamal.Hashiya
  sources:
    - work: idah
      at: 2/178
      for:
        - author
    - work: hadiyya
      at: 1/406
      for:
        - author
    - work: kahhala
      at: 4/271
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-jamal-ala-al-jalalayn
  name:
    ar: حاشية الجمل على الجلالين
    en: Hashiyat al-Jamal ala al-Jalalayn
    translit: Ḥāshiyat al-Jamal ʻalá al-Jalālayn
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الإلهية
    full-title:
      - الفتوحات الإلهية بتوضيح تفسير الجلالين للدقائق الخفية
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  ids:
    openiti: 1204SulaymanJamal.FutuhatIlahiyya
  sources:
    - work: idah
      at: 2/177
      for:
        - author
    - work: kahhala
      at: 4/271
      for:
        - author
  review:
    status: model-labelled
