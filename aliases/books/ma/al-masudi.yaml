- id: muruj-al-dhahab
  name:
    ar: مروج الذهب ومعادن الجوهر
    en: Muruj al-Dhahab
    translit: Murūj al-dhahab wa-maʻādin al-jawhar
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - مروج الذهب
    popular-name:
      - تاريخ المسعودي
    english-title:
      - The Meadows of Gold
      - Meadows of Gold and Mines of Gems
  translations:
    - language: fr
      title: Les Prairies d'or
    - language: de
      title: Bis zu den Grenzen der Erde
    - language: tr
      title: Altın Bozkırlar
    - language: ru
      title: Золотые копи и россыпи самоцветов
  ids:
    openiti: 0346Mascudi.MurujDhahab
  review:
    status: model-labelled

- id: al-tanbih-wa-al-ishraf
  name:
    ar: التنبيه والإشراف
    en: al-Tanbih wa al-Ishraf
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Notification and Verification
  translations:
    - language: fr
      title: Le Livre de l'avertissement et de la revision
  editions:
    - shamela: 23718
  ids:
    openiti: 0346Mascudi.TanbihWaIshraf
  review:
    status: model-labelled

- id: akhbar-al-zaman
  name:
    ar: أخبار الزمان
    en: Akhbar al-Zaman
  attribution: disputed
  attribution_note: The printed book of marvels is generally held not to be al-Mas'udi's lost history of this title.
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: L'Abrégé des merveilles
  editions:
    - shamela: 8620
  review:
    status: model-labelled
