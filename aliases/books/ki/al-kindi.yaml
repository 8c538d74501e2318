- id: fi-al-falsafa-al-ula
  name:
    ar: في الفلسفة الأولى
    en: Fi al-Falsafa al-Ula
    translit: Fī al-falsafah al-ūlá
  genres:
    - philosophy
  prominence: 3
  aliases:
    popular-name:
      - رسالة في الفلسفة الأولى
    english-title:
      - On First Philosophy
  translations:
    - language: de
      title: Die Erste Philosophie
    - language: tr
      title: İlk Felsefe Üzerine
  sources:
    - work: kahhala
      at: 13/244
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-kindi
  name:
    ar: رسائل الكندي الفلسفية
    en: Rasa'il al-Kindi al-Falsafiyya
    translit: Rasāʼil al-Kindī al-falsafīyah
  genres:
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - رسائل الكندي
    english-title:
      - The Philosophical Works of al-Kindi
  translations:
    - language: tr
      title: Felsefî Risâleler
  ids:
    openiti: 0256IbnIshaqKindi.RasailFalsafiyya
  sources:
    - work: openiti
      at: 0256IbnIshaqKindi.RasailFalsafiyya
      for:
        - author
  review:
    status: model-labelled

- id: al-hila-li-daf-al-ahzan
  name:
    ar: الحيلة لدفع الأحزان
    en: al-Hila li-Daf al-Ahzan
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - On the Art of Dispelling Sorrows
  translations:
    - language: tr
      title: Üzüntüden Kurtulma Yolları
  sources:
    - work: hadiyya
      at: 2/542
      for:
        - author
  review:
    status: model-labelled

- id: risala-fi-istikhraj-al-muamma
  name:
    ar: رسالة في استخراج المعمى
    en: Risala fi Istikhraj al-Mu'amma
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - On Deciphering Cryptographic Messages
  review:
    status: model-labelled
