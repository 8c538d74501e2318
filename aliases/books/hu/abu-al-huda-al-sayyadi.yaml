- id: diwan-al-sayyadi
  name:
    ar: ديوان الصيادي
    en: Diwan al-Sayyadi
    translit: Dīwān al-Ṣayyādī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1328AbuHudaSayyadi.Diwan
  sources:
    - work: openiti
      at: 1328AbuHudaSayyadi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fajr-al-munir-fi-bad-ma-warada-ala
  name:
    ar: الفجر المنير في بعض ما ورد على لسان الغوث السيد أحمد الرفاعي الكبير
    en: al-Fajr al-Munir fi Ba'd ma Warada ala Lisan al-Ghawth al-Sayyid Ahmad al-Rifa'i al-Kabir
    translit: al-Fajr al-munīr fī baʻḍ mā warada ʻalá lisān al-ghawth al-Sayyid Aḥmad al-Rifāʻī al-kabīr
  genres:
    - sufism
  prominence: 1
  sources:
    - work: idah
      at: 2/179
      for:
        - name
        - author
    - work: kahhala
      at: 9/226
      for:
        - name
        - author
  review:
    status: model-labelled
