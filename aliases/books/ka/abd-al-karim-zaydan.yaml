- id: usul-al-dawa
  name:
    ar: أصول الدعوة
    en: Usul al-Da'wa
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 22615
      publisher: مؤسسة الرسالة
      year: 1421/2001
  review:
    status: model-labelled

- id: al-wajiz-fi-usul-al-fiqh-zaydan
  name:
    ar: الوجيز في أصول الفقه
    en: al-Wajiz fi Usul al-Fiqh
    translit: al-Wajīz fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: ahkam-al-dhimmiyyin-wa-al-mustaminin
  name:
    ar: أحكام الذميين والمستأمنين في دار الإسلام
    en: Ahkam al-Dhimmiyyin wa-l-Musta'minin fi dar al-Islam
    translit: Aḥkām al-dhimmīyīn wa-al-mustaʼminīn fī dār al-Islām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: zeydan-abdulkerim
      for:
        - name
        - author
  review:
    status: model-labelled
