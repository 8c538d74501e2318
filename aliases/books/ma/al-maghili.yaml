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
