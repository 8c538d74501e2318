- id: maziyyat-al-mariyya
  name:
    ar: مزية المرية على غيرها من البلاد الأندلسية
    en: Maziyyat al-Mariyya ala Ghayriha min al-Bilad al-Andalusiyya
    translit: Mazīyat al-Marīyah ʻalá ghayrihā min al-bilād al-Andalusīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 2/472
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatime
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsil-gharad-al-qasid
  name:
    ar: تحصيل غرض القاصد في تفصيل المرض الوافد
    en: Tahsil Gharad al-Qasid fi Tafsil al-Marad al-Wafid
    translit: Taḥṣīl gharaḍ al-qāṣid fī tafṣīl al-maraḍ al-wāfid
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatime
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raiq-al-tahliya-fi-faiq-al-tawriya
  name:
    ar: رائق التحلية في فائق التورية
    en: Ra'iq al-Tahliya fi Fa'iq al-Tawriya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 1/319
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 1/547
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatime
      for:
        - name
        - author
  review:
    status: model-labelled
