- id: diwan-al-yadali
  name:
    ar: ديوان اليدالي
    en: Diwan al-Yadali
    translit: Dīwān al-Yadālī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: yedali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhahab-al-ibriz-fi-tafsir-kitab-allah-al-aziz
  name:
    ar: الذهب الإبريز في تفسير كتاب الله العزيز
    en: al-Dhahab al-Ibriz fi Tafsir Kitab Allah al-Aziz
    translit: al-Dhahab al-ibrīz fī tafsīr Kitāb Allāh al-ʻazīz
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: yedali
      for:
        - name
        - author
  review:
    status: model-labelled
