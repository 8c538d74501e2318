- id: yanbu-al-asrar
  name:
    ar: ينبوع الأسرار في نصائح الأبرار
    en: Yanbu al-Asrar fi Nasa'ih al-Abrar
    translit: Yanbūʻ al-asrār fī naṣāʼiḥ al-abrār
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kemaleddin-i-harizmi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-asrar-wa-zawahir-al-anwar
  name:
    ar: جواهر الأسرار وزواهر الأنوار
    en: Jawahir al-Asrar wa-Zawahir al-Anwar
    translit: Jawāhir al-asrār wa-zawāhir al-anwār
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kemaleddin-i-harizmi
      for:
        - name
        - author
  review:
    status: model-labelled
