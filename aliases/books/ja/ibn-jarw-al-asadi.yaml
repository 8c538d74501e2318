- id: al-mudih-fi-al-arud
  name:
    ar: الموضح في العروض
    en: al-Mudih fi al-Arud
    translit: al-Mūḍiḥ fī al-ʻarūḍ
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kashf
      at: 2/1904
      for:
        - name
        - author
    - work: hadiyya
      at: 1/646
      for:
        - name
        - author
    - work: kahhala
      at: 6/244
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amad-fi-ulum-al-quran
  name:
    ar: الأمد في علوم القرآن
    en: al-Amad fi Ulum al-Qur'an
    translit: al-Amad fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/646
      for:
        - author
    - work: kahhala
      at: 6/244
      for:
        - name
        - author
  review:
    status: model-labelled
