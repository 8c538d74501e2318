- id: al-barahin-al-sabatiyya
  name:
    ar: البراهين الساباطية
    en: al-Barahin al-Sabatiyya
    translit: al-Barāhīn al-Sābāṭīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/258
      for:
        - name
        - author
    - work: idah
      at: 1/175
      for:
        - name
        - author
    - work: kahhala
      at: 3/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-unmudhaj-al-sabati-fi-al-arud-wa-l-qawafi
  name:
    ar: الأنموذج الساباطي في العروض والقوافي
    en: al-Unmudhaj al-Sabati fi al-Arud wa-l-Qawafi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 3/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/258
      for:
        - name
        - author
    - work: idah
      at: 1/136
      for:
        - name
        - author
  review:
    status: model-labelled
