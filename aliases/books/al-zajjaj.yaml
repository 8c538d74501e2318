- id: maani-al-quran-al-zajjaj
  name:
    ar: معاني القرآن وإعرابه
    en: Ma'ani al-Quran wa I'rabuhu
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - معاني القرآن
  editions:
    - shamela: 922
  review:
    status: model-labelled

- id: tafsir-asma-allah-al-zajjaj
  name:
    ar: تفسير أسماء الله الحسنى
    en: Tafsir Asma Allah al-Husna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6468
  review:
    status: model-labelled
