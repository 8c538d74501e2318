- id: baith-al-nufus
  name:
    ar: باعث النفوس إلى زيارة القدس المحروس
    en: Ba'ith al-Nufus ila Ziyarat al-Quds al-Mahrus
    translit: Bāʻith al-nufūs ilá ziyārat al-Quds al-maḥrūs
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: tdv
      at: fezari-ibrahim-b-abdurrahman
      for:
        - name
        - author
    - work: fihrist
      at: work_7716
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manaih-li-talib-al-sayd-wa-al-dhabaih
  name:
    ar: المنائح لطالب الصيد والذبائح
    en: al-Mana'ih li-Talib al-Sayd wa-l-Dhaba'ih
    translit: al-Manāʼiḥ li-ṭālib al-ṣayd wa-al-dhabāʼiḥ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1847
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kahhala
      at: 1/43
      for:
        - name
        - author
    - work: tdv
      at: fezari-ibrahim-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-fadail-al-sham
  name:
    ar: الإعلام بفضائل الشام
    en: al-I'lam bi-Fada'il al-Sham
    translit: al-Iʻlām bi-faḍāʼil al-Shām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kahhala
      at: 1/43
      for:
        - name
        - author
    - work: tdv
      at: fezari-ibrahim-b-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-ashara-al-mubashshara-burhan-al-din-ibn-al-firkah
  name:
    ar: فضائل العشرة المبشرة لبرهان الدين ابن الفركاح
    en: Fada'il al-Ashara al-Mubashshara li-Burhan al-Din Ibn al-Firkah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqasid-al-hajj-wa-l-itimar
  name:
    ar: مقاصد الحج والاعتمار على سبيل الإيجاز والاختصار
    en: Maqasid al-Hajj wa-l-I'timar ala Sabil al-Ijaz wa-l-Ikhtisar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1779
      for:
        - name
        - author
  review:
    status: model-labelled
