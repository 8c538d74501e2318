- id: ma-talhan-fihi-al-amma-salama-ibn-ghayyad-al-kafartabi
  name:
    ar: ما تلحن فيه العامة لسلامة بن غياض الكفرطابي
    en: Ma Talhan fihi al-Amma li-Salama ibn Ghayyad al-Kafartabi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 4/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/394
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-nahw-salama-ibn-ghayyad-al-kafartabi
  name:
    ar: التذكرة في النحو لسلامة بن غياض الكفرطابي
    en: al-Tadhkira fi al-Nahw li-Salama ibn Ghayyad al-Kafartabi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/394
      for:
        - author
      says:
        name: تذكرة
  review:
    status: model-labelled
