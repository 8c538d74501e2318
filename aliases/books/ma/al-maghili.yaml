- id: taj-al-din-al-maghili
  name:
    ar: تاج الدين فيما يجب على الملوك
    en: Taj al-Din fima Yajib ala al-Muluk
  genres:
    - governance
  prominence: 2
  aliases:
    english-title:
      - The Obligations of Princes
  review:
    status: model-labelled

- id: risala-fi-ahkam-ahl-al-dhimma-li-al-maghili
  name:
    ar: رسالة في أحكام أهل الذمة للمغيلي
    en: Risala fi Ahkam Ahl al-Dhimma li-l-Maghili
    translit: Risālah fī aḥkām ahl al-dhimmah lil-Maghīlī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: megili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badr-al-munir-fi-ulum-al-tafsir
  name:
    ar: البدر المنير في علوم التفسير
    en: al-Badr al-Munir fi Ulum al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 10/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-arwah-fi-usul-al-falah
  name:
    ar: مصباح الأرواح في أصول الفلاح
    en: Misbah al-Arwah fi Usul al-Falah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imnah-al-ahbab-min-minah-al-wahhab
  name:
    ar: إمناح الأحباب من منح الوهاب
    en: Imnah al-Ahbab min Minah al-Wahhab
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 10/191
      for:
        - name
        - author
  review:
    status: model-labelled
