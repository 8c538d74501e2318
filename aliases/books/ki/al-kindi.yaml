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

- id: risala-fi-al-aql-li-yaqub-ibn-ishaq-al-kindi
  name:
    ar: رسالة في العقل ليعقوب بن إسحاق الكندي
    en: Risala fi al-Aql li-Ya'qub ibn Ishaq al-Kindi
    translit: Risālah fī al-ʻaql li-Yaʻqūb ibn Isḥāq al-Kindī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0256IbnIshaqKindi.FiCaql
  sources:
    - work: openiti
      at: 0256IbnIshaqKindi.FiCaql
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-mahiyyat-al-nawm-wa-al-ruya
  name:
    ar: رسالة في ماهية النوم والرؤيا
    en: Risala fi Mahiyyat al-Nawm wa-l-Ru'ya
    translit: Risālah fī māhīyat al-nawm wa-al-ruʼyā
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0256IbnIshaqKindi.NawmWaRuya
  sources:
    - work: openiti
      at: 0256IbnIshaqKindi.NawmWaRuya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-marifat-quwa-al-adwiya-al-murakkaba
  name:
    ar: في معرفة قوى الأدوية المركبة
    en: Fi Ma'rifat Quwa al-Adwiya al-Murakkaba
    translit: Fī maʻrifat quwá al-adwiyah al-murakkabah
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0256IbnIshaqKindi.QuwaAdwiyaMurakkaba
  sources:
    - work: openiti
      at: 0256IbnIshaqKindi.QuwaAdwiyaMurakkaba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-musawwitat-al-watariyya
  name:
    ar: كتاب المصوتات الوترية من ذات الوتر الواحد إلى ذات العشرة الأوتار
    en: Kitab al-Musawwitat al-Watariyya min Dhat al-Watar al-Wahid ila Dhat al-Ashara al-Awtar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_5069
      for:
        - name
        - author
  review:
    status: model-labelled
