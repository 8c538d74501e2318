- id: diwan-al-mustari
  name:
    ar: ديوان الموستاري
    en: Diwan al-Mustari
    translit: Dīwān al-Mūstārī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: mostarli-hasan-ziyai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qissah-i-shaykh-abd-al-razzaq
  name:
    ar: قصه شيخ عبد الرزاق
    en: Qissah-i Shaykh Abd al-Razzaq
    translit: Qiṣṣah-i Shaykh ʻAbd al-Razzāq
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: mostarli-hasan-ziyai
      for:
        - name
        - author
  review:
    status: model-labelled
