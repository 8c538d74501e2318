- id: tafsir-juz-al-naba-li-ibrahim-kuzi-buyuk-zadah
  name:
    ar: تفسير جزء النبأ لإبراهيم كوزي بيوك زاده
    en: Tafsir Juz al-Naba li-Ibrahim Kuzi Buyuk Zadah
    translit: Tafsīr Juzʼ al-Nabaʼ li-Ibrāhīm Kūzī Buyūk Zādah
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 1/304
      for:
        - name
        - author
    - work: kahhala
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled
