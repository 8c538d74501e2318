- id: tuhfat-ahl-al-marifa
  name:
    ar: تحفة أهل المعرفة بفضائل يوم عرفة
    en: Tuhfat Ahl al-Ma'rifa bi-Fada'il Yawm Arafa
    translit: Tuḥfat ahl al-maʻrifah bi-faḍāʼil yawm ʻArafah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/364
      for:
        - name
        - author
    - work: hadiyya
      at: 2/573
      for:
        - name
        - author
    - work: kahhala
      at: 13/351
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-fi-mustalah-ahl-al-athar
  name:
    ar: الدرر في مصطلح أهل الأثر
    en: al-Durar fi Mustalah Ahl al-Athar
    translit: al-Durar fī muṣṭalaḥ ahl al-athar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/751
      for:
        - name
        - author
    - work: hadiyya
      at: 2/574
      for:
        - name
        - author
    - work: kahhala
      at: 13/351
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-raid-fi-al-faraid
  name:
    ar: عمدة الرائض في الفرائض
    en: Umdat al-Ra'id fi al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 13/351
      for:
        - name
        - author
    - work: hadiyya
      at: 2/574
      for:
        - name
        - author
    - work: kashf
      at: 2/1167
      for:
        - author
      says:
        name: عمدة الرائض في علم الفرائض
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-sharh-asharat-fusul
  name:
    ar: غاية السؤل في شرح عشرة فصول
    en: Ghayat al-Su'l fi Sharh Asharat Fusul
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/351
      for:
        - name
        - author
    - work: hadiyya
      at: 2/574
      for:
        - name
        - author
  review:
    status: model-labelled
