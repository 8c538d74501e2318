- id: al-ghayth-al-mari
  name:
    ar: الغيث المريع على زهر الربيع
    en: al-Ghayth al-Mari ala Zahr al-Rabi
    translit: al-Ghayth al-marīʻ ʻalá Zahr al-rabīʻ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1214
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rahman-fi-tafsir-al-quran-li-ibn-qurqumas
  name:
    ar: فتح الرحمن في تفسير القرآن لابن قرقماس
    en: Fath al-Rahman fi Tafsir al-Qur'an li-Ibn Qurqumas
    translit: Fatḥ al-Raḥmān fī tafsīr al-Qurʼān li-Ibn Qurqumās
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1232
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
    - work: kahhala
      at: 11/260
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-rabi-fi-shawahid-al-badi
  name:
    ar: زهر الربيع في شواهد البديع
    en: Zahr al-Rabi fi Shawahid al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
    - work: kashf
      at: 2/959
      for:
        - name
        - author
  review:
    status: model-labelled
