- id: ruh-al-maani
  name:
    ar: روح المعاني في تفسير القرآن العظيم والسبع المثاني
    en: Ruh al-Ma'ani
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - روح المعاني
    popular-name:
      - تفسير الألوسي
      - تفسير روح المعاني
    english-gloss:
      - The Spirit of Meanings
  editions:
    - shamela: 22835
  review:
    status: model-labelled
