- id: nataij-al-afkar-li-mustafa-ibn-hamza-al-atahwi
  name:
    ar: نتائج الأفكار لمصطفى بن حمزة الأطهوي
    en: Nata'ij al-Afkar li-Mustafa ibn Hamza al-Atahwi
    translit: Natāʼij al-afkār li-Muṣṭafá ibn Ḥamzah al-Aṭahwī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - izhar-al-asrar
  sources:
    - work: tdv
      at: adali-seyh-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled
