- id: maqayis-al-lugha
  name:
    ar: مقاييس اللغة
    en: Maqayis al-Lugha
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المقاييس
    full-title:
      - معجم مقاييس اللغة
  editions:
    - shamela: 21710
  review:
    status: model-labelled

- id: al-sahibi
  name:
    ar: الصاحبي في فقه اللغة
    en: al-Sahibi fi Fiqh al-Lugha
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - الصاحبي
    full-title:
      - الصاحبي في فقه اللغة العربية ومسائلها وسنن العرب في كلامها
  editions:
    - shamela: 9977
  review:
    status: model-labelled

- id: mujmal-al-lugha
  name:
    ar: مجمل اللغة
    en: Mujmal al-Lugha
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 9252
  review:
    status: model-labelled
