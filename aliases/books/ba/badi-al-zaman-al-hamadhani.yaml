- id: maqamat-al-hamadhani
  name:
    ar: مقامات بديع الزمان الهمذاني
    en: Maqamat Badi al-Zaman al-Hamadhani
    translit: Maqāmāt Badīʻ al-Zamān al-Hamadhānī
  genres:
    - literature
  prominence: 4
  aliases:
    short-title:
      - المقامات
    popular-name:
      - مقامات الهمذاني
      - مقامات بديع الزمان
    english-title:
      - The Maqamat of Badi al-Zaman al-Hamadhani
    english-gloss:
      - The Assemblies of al-Hamadhani
  translations:
    - language: de
      title: Vernunft ist nichts als Narretei
    - language: fr
      title: Le Livre des vagabonds
  editions:
    - shamela: 28113
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة الأزهرية
  ids:
    openiti: 0398BadicZamanHamadhani.Maqamat
  review:
    status: model-labelled
