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
    - editor: محمد عبده
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1889 CE
      volumes: 1
  ids:
    openiti: 0398BadicZamanHamadhani.Maqamat
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - author
    - work: kahhala
      at: 1/209
      for:
        - author
    - work: fihrist
      at: work_20576
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-badi-al-zaman-al-hamadhani
  name:
    ar: ديوان بديع الزمان الهمذاني
    en: Diwan Badi al-Zaman al-Hamadhani
    translit: Dīwān Badīʻ al-Zamān al-Hamadhānī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0398BadicZamanHamadhani.Diwan
  sources:
    - work: openiti
      at: 0398BadicZamanHamadhani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-badi-al-zaman-al-hamadhani
  name:
    ar: رسائل بديع الزمان الهمذاني
    en: Rasa'il Badi al-Zaman al-Hamadhani
    translit: Rasāʼil Badīʻ al-Zamān al-Hamadhānī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/209
      for:
        - author
    - work: fihrist
      at: work_20051
      for:
        - name
        - author
  review:
    status: model-labelled
