- id: tuhfat-wahib-al-mawahib
  name:
    ar: تحفة واهب المواهب في بيان المقامات والمراتب
    en: Tuhfat Wahib al-Mawahib fi Bayan al-Maqamat wa-l-Maratib
    translit: Tuḥfat wāhib al-mawāhib fī bayān al-maqāmāt wa-al-marātib
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/376
      for:
        - name
        - author
    - work: hadiyya
      at: 2/239
      for:
        - author
      says:
        name: تحفة واهب المواهب في المقامات والمراتب
    - work: kahhala
      at: 11/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-al-wajiz
  name:
    ar: الواضح الوجيز في تفسير القرآن العزيز
    en: al-Wadih al-Wajiz fi Tafsir al-Qur'an al-Aziz
    translit: al-Wāḍiḥ al-wajīz fī tafsīr al-Qurʼān al-ʻazīz
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1996
      for:
        - name
        - author
    - work: hadiyya
      at: 2/239
      for:
        - name
        - author
    - work: kahhala
      at: 10/137
      for:
        - name
        - author
  review:
    status: model-labelled
