- id: al-durr-al-mukhtar
  name:
    ar: الدر المختار شرح تنوير الأبصار
    en: al-Durr al-Mukhtar
    translit: al-Durr al-mukhtār sharḥ Tanwīr al-abṣār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدر المختار
    english-gloss:
      - The Chosen Pearl
  translations:
    - language: ur
      title: غایۃ الاوطار
  editions:
    - shamela: 14250
      editor: عبد المنعم خليل إبراهيم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  relations:
    commentary-on:
      - tanwir-al-absar
  ids:
    openiti: 1088IbnCaliHaskafi.DurrMukhtar
  sources:
    - work: idah
      at: 1/447
      for:
        - name
        - author
    - work: fihrist
      at: work_927
      for:
        - name
        - author
  review:
    status: model-labelled
