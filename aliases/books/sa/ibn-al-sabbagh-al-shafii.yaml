- id: al-shamil-fi-furu-al-shafiiyya
  name:
    ar: الشامل في فروع الشافعية
    en: al-Shamil fi Furu al-Shafi'iyya
    translit: al-Shāmil fī furūʻ al-Shāfiʻīyah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1025
      for:
        - name
        - author
    - work: hadiyya
      at: 1/573
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kamil-fi-al-khilaf-bayna-al-shafiiyya-wa-al-hanafiyya
  name:
    ar: الكامل في الخلاف بين الشافعية والحنفية
    en: al-Kamil fi al-Khilaf bayna al-Shafi'iyya wa-l-Hanafiyya
    translit: al-Kāmil fī al-khilāf bayna al-Shāfiʻīyah wa-al-Ḥanafīyah
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1381
      for:
        - name
        - author
    - work: hadiyya
      at: 1/573
      for:
        - name
        - author
    - work: kahhala
      at: 5/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishar-bi-marifat-ikhtilaf-ulama-al-amsar
  name:
    ar: الإشعار بمعرفة اختلاف علماء الأمصار
    en: al-Ish'ar bi-Ma'rifat Ikhtilaf Ulama al-Amsar
    translit: al-Ishʻār bi-maʻrifat ikhtilāf ʻulamāʼ al-amṣār
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/573
      for:
        - name
        - author
    - work: kahhala
      at: 5/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariq-al-salim
  name:
    ar: الطريق السالم
    en: al-Tariq al-Salim
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/573
      for:
        - name
        - author
    - work: kashf
      at: 2/1114
      for:
        - name
        - author
  review:
    status: model-labelled
