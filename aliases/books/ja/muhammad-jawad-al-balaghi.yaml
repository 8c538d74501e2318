- id: al-uqud-al-mufassala
  name:
    ar: العقود المفصلة في حل المسائل المشكلة
    en: al-Uqud al-Mufassala fi Hall al-Masa'il al-Mushkila
    translit: al-ʻUqūd al-mufaṣṣalah fī ḥall al-masāʼil al-mushkilah
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 9/163
      for:
        - name
        - author
    - work: tdv
      at: muhammed-cevad-el-belagi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ala-al-rahman
  name:
    ar: آلاء الرحمن في تفسير القرآن
    en: Ala al-Rahman fi Tafsir al-Qur'an
    translit: Ālāʼ al-Raḥmān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 9/163
      for:
        - name
        - author
    - work: tdv
      at: muhammed-cevad-el-belagi
      for:
        - name
        - author
  review:
    status: model-labelled
