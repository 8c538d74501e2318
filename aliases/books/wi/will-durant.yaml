- id: qissat-al-hadara
  name:
    ar: قصة الحضارة
    en: Qissat al-Hadara
    translit: Qiṣṣat al-ḥaḍārah
  language: en
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Story of Civilization
  translations:
    - language: fr
      title: Histoire de la civilisation
    - language: de
      title: Kulturgeschichte der Menschheit
  editions:
    - shamela: 35104
      publisher: دار الجيل
      place: بيروت
      volumes: 11
  note: The Arabic translation of an English work, partly written with Ariel Durant.
  review:
    status: model-labelled
