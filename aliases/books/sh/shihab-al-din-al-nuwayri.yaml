- id: nihayat-al-arab-al-nuwayri
  name:
    ar: نهاية الأرب في فنون الأدب
    en: Nihayat al-Arab fi Funun al-Adab
    translit: Nihāyat al-arab fī funūn al-adab
  genres:
    - literature
    - history
  prominence: 3
  aliases:
    short-title:
      - نهاية الأرب
    english-title:
      - The Ultimate Ambition in the Arts of Erudition
    english-gloss:
      - The Aim of the Intelligent in the Art of Letters
  editions:
    - shamela: 10283
      publisher: دار الكتب والوثائق القومية
  ids:
    openiti: 0733Nuwayri.NihayatArab
  review:
    status: model-labelled
