- id: al-kawkab-al-munir-fi-sharh-al-munawi-al-saghir
  name:
    ar: الكوكب المنير في شرح المناوي الصغير
    en: al-Kawkab al-Munir fi Sharh al-Munawi al-Saghir
    translit: al-Kawkab al-munīr fī sharḥ al-Munāwī al-ṣaghīr
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/773
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
    - work: kahhala
      at: 7/200
      for:
        - name
        - author
    - work: tdv
      at: suveydi-ali-b-muhammed-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-bayan-masail-al-din
  name:
    ar: العقد الثمين في بيان مسائل الدين
    en: al-Iqd al-Thamin fi Bayan Masa'il al-Din
    translit: al-ʻIqd al-thamīn fī bayān masāʼil al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/773
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
    - work: kahhala
      at: 7/200
      for:
        - name
        - author
    - work: tdv
      at: suveydi-ali-b-muhammed-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhukhr-al-maad-fi-muaradat-banat-suad
  name:
    ar: ذخر المعاد في معارضة بانت سعاد
    en: Dhukhr al-Ma'ad fi Mu'aradat Banat Su'ad
    translit: Dhukhr al-maʻād fī muʻāraḍat Bānat Suʻād
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/773
      for:
        - name
        - author
    - work: idah
      at: 1/540
      for:
        - name
        - author
    - work: kahhala
      at: 7/200
      for:
        - name
        - author
    - work: tdv
      at: suveydi-ali-b-muhammed-said
      for:
        - name
        - author
  review:
    status: model-labelled
