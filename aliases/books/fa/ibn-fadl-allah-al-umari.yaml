- id: masalik-al-absar
  name:
    ar: مسالك الأبصار في ممالك الأمصار
    en: Masalik al-Absar
    translit: Masālik al-abṣār fī mamālik al-amṣār
  genres:
    - geography
    - history
  prominence: 3
  aliases:
    short-title:
      - مسالك الأبصار
    english-gloss:
      - Pathways of Vision in the Realms of the Metropolises
  editions:
    - shamela: 11790
  ids:
    openiti: 0749IbnFadlAllahCumari.MasalikAbsar
  review:
    status: model-labelled

- id: al-tarif-bi-al-mustalah-al-sharif
  name:
    ar: التعريف بالمصطلح الشريف
    en: al-Ta'rif bi-l-Mustalah al-Sharif
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 37051
      editor: محمد حسين شمس الدين
      publisher: دار الكتب العلمية
  ids:
    openiti: 0749IbnFadlAllahCumari.TacrifBiMustalahSharif
  review:
    status: model-labelled
