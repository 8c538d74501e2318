- id: fath-al-qadir-fi-al-tafsir-li-ibn-jubara-al-maqdisi
  name:
    ar: فتح القدير في التفسير لابن جبارة المقدسي
    en: Fath al-Qadir fi al-Tafsir li-Ibn Jubara al-Maqdisi
    translit: Fatḥ al-Qadīr fī al-tafsīr li-Ibn Jubārah al-Maqdisī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 2/1233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/107
      for:
        - name
        - author
    - work: kahhala
      at: 2/125
      for:
        - name
        - author
  review:
    status: model-labelled
