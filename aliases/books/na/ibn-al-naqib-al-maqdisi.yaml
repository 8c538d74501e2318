- id: al-tahrir-wa-al-tahbir
  name:
    ar: التحرير والتحبير لأقوال أئمة التفسير
    en: al-Tahrir wa-l-Tahbir li-Aqwal A'immat al-Tafsir
    translit: al-Taḥrīr wa-al-taḥbīr li-aqwāl aʼimmat al-tafsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/358
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nakib-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled
