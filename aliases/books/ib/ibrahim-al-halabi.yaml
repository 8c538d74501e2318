- id: multaqa-al-abhur
  name:
    ar: ملتقى الأبحر
    en: Multaqa al-Abhur
    translit: Multaqá al-abḥur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الملتقى
    english-gloss:
      - The Confluence of the Seas
  editions:
    - shamela: 6185
      publisher: دار الكتب العلمية
  review:
    status: model-labelled

- id: ghunyat-al-mutamalli
  name:
    ar: غنية المتملي في شرح منية المصلي
    en: Ghunyat al-Mutamalli
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - غنية المتملي
    popular-name:
      - حلبي كبير
  relations:
    commentary-on:
      - munyat-al-musalli
  review:
    status: model-labelled

- id: nimat-al-dharia
  name:
    ar: نعمة الذريعة في نصرة الشريعة
    en: Ni'mat al-Dhari'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6558
      publisher: دار المسير
  relations:
    study-of:
      - fusus-al-hikam
  ids:
    openiti: 0956IbnMuhammadHalabiHanafi.NicmatDharica
  review:
    status: model-labelled
