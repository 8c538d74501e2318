- id: mirsad-al-ibad
  name:
    ar: مرصاد العباد
    en: Mirsad al-Ibad
    translit: Mirṣād al-ʻibād
  language: fa
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Path of God's Bondsmen from Origin to Return
  sources:
    - work: kashf
      at: 2/1655
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manarat-al-sairin-wa-maqamat-al-tairin
  name:
    ar: منارات السائرين ومقامات الطائرين
    en: Manarat al-Sa'irin wa-Maqamat al-Ta'irin
    translit: Manārāt al-sāʼirīn wa-maqāmāt al-ṭāʼirīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1823
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/122
      for:
        - author
    - work: tdv
      at: necmeddin-i-daye
      for:
        - name
        - author
    - work: fihrist
      at: work_7519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-haqaiq-wa-al-maani
  name:
    ar: بحر الحقائق والمعاني في تفسير السبع المثاني
    en: Bahr al-Haqa'iq wa-l-Ma'ani fi Tafsir al-Sab al-Mathani
    translit: Baḥr al-ḥaqāʼiq wa-al-maʻānī fī tafsīr al-sabʻ al-mathānī
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/224
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: tdv
      at: necmeddin-i-daye
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-sidq
  name:
    ar: معيار الصدق في مصداق العشق
    en: Mi'yar al-Sidq fi Misdaq al-Ishq
    translit: Miʻyār al-ṣidq fī miṣdāq al-ʻishq
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1744
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
  review:
    status: model-labelled
