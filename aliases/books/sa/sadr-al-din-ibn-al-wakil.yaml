- id: al-ashbah-wa-al-nazair-li-sadr-al-din-ibn-al-wakil
  name:
    ar: الأشباه والنظائر لصدر الدين ابن الوكيل
    en: al-Ashbah wa-l-Naza'ir li-Sadr al-Din Ibn al-Wakil
    translit: al-Ashbāh wa-al-naẓāʼir li-Ṣadr al-Dīn Ibn al-Wakīl
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: kashf
      at: 1/100
      for:
        - name
        - author
    - work: hadiyya
      at: 2/143
      for:
        - name
        - author
    - work: kahhala
      at: 11/94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-malak-wa-al-nabi-wa-al-shahid-wa-al-wali
  name:
    ar: الفرق بين الملك والنبي والشهيد والولي
    en: al-Farq bayna al-Malak wa-l-Nabi wa-l-Shahid wa-l-Wali
    translit: al-Farq bayna al-malak wa-al-nabī wa-al-shahīd wa-al-walī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/143
      for:
        - name
        - author
    - work: kahhala
      at: 11/94
      for:
        - name
        - author
    - work: tdv
      at: ibnul-vekil
      for:
        - name
        - author
  review:
    status: model-labelled
