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
      place: القاهرة
      year: 1423
      volumes: 33
  ids:
    openiti: 0733Nuwayri.NihayatArab
  sources:
    - work: kashf
      at: 2/1985
      for:
        - name
        - author
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
    - work: kahhala
      at: 1/306
      for:
        - name
        - author
    - work: fihrist
      at: work_2319
      for:
        - name
        - author
  review:
    status: model-labelled
