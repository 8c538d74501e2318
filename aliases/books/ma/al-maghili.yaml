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
