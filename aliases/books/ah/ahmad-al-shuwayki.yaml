- id: al-tawdih-fi-al-jam-bayna-al-muqni-wa-l-tanqih
  name:
    ar: التوضيح في الجمع بين المقنع والتنقيح
    en: al-Tawdih fi al-Jam bayna al-Muqni wa-l-Tanqih
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 2/69
      for:
        - author
      says:
        name: التوضيح جمع فيه بين المقنع والتنقيح
  review:
    status: model-labelled
