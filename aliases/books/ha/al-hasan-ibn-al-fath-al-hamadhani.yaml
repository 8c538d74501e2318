- id: al-badi-wa-al-bayan
  name:
    ar: البديع والبيان عن غوامض القرآن
    en: al-Badi wa-l-Bayan an Ghawamid al-Qur'an
    translit: al-Badīʻ wa-al-bayān ʻan ghawāmiḍ al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 1/236
      for:
        - name
        - author
    - work: hadiyya
      at: 1/278
      for:
        - name
        - author
    - work: kahhala
      at: 3/269
      for:
        - name
        - author
  review:
    status: model-labelled
