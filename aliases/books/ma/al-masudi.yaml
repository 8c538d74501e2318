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
  editions:
    - editor: C. Barbier de Meynard and Pavet de Courteille
      place: Paris
      year: 1861-1877 CE
      volumes: 9
    - editor: Charles Pellat
      publisher: الجامعة اللبنانية
      place: بيروت
      volumes: 7
  ids:
    openiti: 0346Mascudi.MurujDhahab
  sources:
    - work: kashf
      at: 2/1658
      for:
        - name
        - author
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: kahhala
      at: 7/80
      for:
        - name
        - author
    - work: zirikli
      at: المسعودي
      for:
        - author
    - work: fihrist
      at: work_289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-wa-al-ishraf
  name:
    ar: التنبيه والإشراف
    en: al-Tanbih wa-l-Ishraf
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
      editor: عبد الله إسماعيل الصاوي
      publisher: دار الصاوي
      place: القاهرة
  ids:
    openiti: 0346Mascudi.TanbihWaIshraf
  sources:
    - work: kashf
      at: 1/493
      for:
        - name
        - author
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
    - work: kahhala
      at: 7/80
      for:
        - name
        - author
    - work: zirikli
      at: المسعودي
      for:
        - name
        - author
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
      publisher: دار الأندلس
      place: بيروت
      year: 1416/1996
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
  review:
    status: model-labelled
