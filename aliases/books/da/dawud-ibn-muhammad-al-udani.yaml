- id: dhikr-al-salihin-li-al-udani
  name:
    ar: ذكر الصالحين للأودني
    en: Dhikr al-Salihin li-l-Udani
    translit: Dhikr al-ṣāliḥīn lil-Ūdanī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/359
      for:
        - name
        - author
    - work: kahhala
      at: 4/142
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-dawud-ibn-muhammad-al-udani
  name:
    ar: فضائل القرآن لداود بن محمد الأودني
    en: Fada'il al-Qur'an li-Dawud ibn Muhammad al-Udani
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/142
      for:
        - name
        - author
    - work: hadiyya
      at: 1/359
      for:
        - name
        - author
  review:
    status: model-labelled
