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
  relations:
    gloss-on:
      - fath-al-wahhab
  ids:
    openiti: 1204SulaymanJamal.Hashiya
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
  review:
    status: model-labelled
