- id: al-milal-wa-al-nihal
  name:
    ar: الملل والنحل
    en: al-Milal wa-l-Nihal
    translit: al-Milal wa-al-niḥal
  genres:
    - sects
  prominence: 4
  aliases:
    english-title:
      - Muslim Sects and Divisions
    english-gloss:
      - The Book of Religions and Sects
      - The Book of Sects and Creeds
      - The Book of Religious and Philosophical Sects
  translations:
    - language: fr
      title: Livre des religions et des sectes
    - language: de
      title: Religionspartheien und Philosophen-Schulen
    - language: ru
      title: Книга о религиях и сектах
    - language: tr
      title: Dinler, Mezhepler ve Felsefî Sistemler Tarihi
  editions:
    - shamela: 11812
      publisher: مؤسسة الحلبي
      volumes: 3
    - editor: William Cureton
      place: London
      year: 1842-1846 CE
      volumes: 2
  ids:
    openiti: 0548Shahrastani.MilalWaNihal
  sources:
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: kahhala
      at: 10/187
      for:
        - name
        - author
    - work: zirikli
      at: الشهرستاني
      for:
        - name
        - author
    - work: fihrist
      at: work_569
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-iqdam-al-shahrastani
  name:
    ar: نهاية الإقدام في علم الكلام
    en: Nihayat al-Iqdam fi Ilm al-Kalam
    translit: Nihāyat al-iqdām fī ʻilm al-kalām
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - نهاية الإقدام
    english-title:
      - The Summa Philosophiae of al-Shahrastani
  ids:
    openiti: 0548Shahrastani.NihayatAqdam
  sources:
    - work: kashf
      at: 2/1986
      for:
        - name
        - author
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: kahhala
      at: 10/187
      for:
        - name
        - author
    - work: zirikli
      at: الشهرستاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musaraat-al-falasifa
  name:
    ar: مصارعة الفلاسفة
    en: Musara'at al-Falasifa
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Struggling with the Philosopher
  review:
    status: model-labelled

- id: mafatih-al-asrar-wa-masabih-al-abrar
  name:
    ar: مفاتيح الأسرار ومصابيح الأبرار
    en: Mafatih al-Asrar wa-Masabih al-Abrar
    translit: Mafātīḥ al-asrār wa-maṣābīḥ al-abrār
  genres:
    - tafsir
  prominence: 2
  ids:
    openiti: 0548Shahrastani.MafatihAsrar
  sources:
    - work: zirikli
      at: الشهرستاني
      for:
        - name
        - author
    - work: openiti
      at: 0548Shahrastani.MafatihAsrar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-aqsam-li-madhahib-al-anam
  name:
    ar: تلخيص الأقسام لمذاهب الأنام
    en: Talkhis al-Aqsam li-Madhahib al-Anam
    translit: Talkhīṣ al-aqsām li-madhāhib al-anām
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/472
      for:
        - name
        - author
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: kahhala
      at: 10/187
      for:
        - name
        - author
  review:
    status: model-labelled
