- id: tafsir-al-ahlam
  name:
    ar: تفسير الأحلام
    en: Tafsir al-Ahlam
    translit: Tafsīr al-aḥlām
  attribution: spurious
  attribution_note: A later compilation that quotes authorities who lived after Ibn Sirin.
  genres:
    - other-sciences
  prominence: 4
  aliases:
    full-title:
      - منتخب الكلام في تفسير الأحلام
    popular-name:
      - تفسير الأحلام الكبير
    english-title:
      - Ibn Seerin's Dictionary of Dreams
    english-gloss:
      - The Interpretation of Dreams
  translations:
    - language: fr
      title: L'Interprétation des rêves
    - language: tr
      title: Rüya Tabirleri
    - language: ru
      title: Толкование снов
    - language: id
      title: Tafsir Mimpi
  editions:
    - shamela: 21615
  ids:
    openiti: 0110IbnSirin.MuntakhabKalamFiTafsirAhlam
  note: A later compilation that circulates under Ibn Sirin's name.
  review:
    status: model-labelled
