- id: al-ubab-al-muhit
  name:
    ar: العباب المحيط بمعظم نصوص الشافعي والأصحاب
    en: al-Ubab al-Muhit bi-Mu'zam Nusus al-Shafi'i wa-l-Ashab
    translit: al-ʻUbāb al-muḥīṭ bi-muʻẓam nuṣūṣ al-Shāfiʻī wa-al-aṣḥāb
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: idah
      at: 2/91
      for:
        - name
        - author
    - work: kahhala
      at: 2/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-tullab-ahmad-ibn-umar-al-muzajjad
  name:
    ar: تحفة الطلاب لأحمد بن عمر المزجد
    en: Tuhfat al-Tullab li-Ahmad ibn Umar al-Muzajjad
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: idah
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled
