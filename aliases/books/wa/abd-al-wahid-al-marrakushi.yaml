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
  ids:
    openiti: 0647CabdWahidMarrakushi.Mucjib
  review:
    status: model-labelled
