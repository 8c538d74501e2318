- id: al-mujib-fi-talkhis-akhbar-al-maghrib
  name:
    ar: المعجب في تلخيص أخبار المغرب
    en: al-Mu'jib fi Talkhis Akhbar al-Maghrib
    translit: al-Muʻjib fī talkhīṣ akhbār al-Maghrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المعجب
    english-gloss:
      - The History of the Almohades
  translations:
    - language: fr
      title: Histoire des Almohades
  editions:
    - shamela: 8559
      editor: صلاح الدين الهواري
      publisher: المكتبة العصرية
      place: صيدا
      year: 1426/2006
  ids:
    openiti: 0647CabdWahidMarrakushi.Mucjib
  sources:
    - work: kahhala
      at: 6/210
      for:
        - name
        - author
    - work: zirikli
      at: عبد الواحد المراكشي
      for:
        - name
        - author
  review:
    status: model-labelled
