- id: al-fawaid-al-jaliyya-fi-nazm-al-risala-al-wadiyya
  name:
    ar: الفوائد الجلية في نظم الرسالة الوضعية
    en: al-Fawa'id al-Jaliyya fi Nazm al-Risala al-Wad'iyya
    translit: al-Fawāʼid al-jalīyah fī naẓm al-Risālah al-waḍʻīyah
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: kahhala
      at: 4/136
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minha-al-wahbiyya
  name:
    ar: المنحة الوهبية في الرد على الوهابية
    en: al-Minha al-Wahbiyya fi al-Radd ala al-Wahhabiyya
    translit: al-Minḥah al-wahbīyah fī al-radd ʻalá al-Wahhābīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: kahhala
      at: 4/136
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawhat-al-tawhid-fi-ilm-al-kalam
  name:
    ar: دوحة التوحيد في علم الكلام
    en: Dawhat al-Tawhid fi Ilm al-Kalam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/136
      for:
        - name
        - author
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulh-al-ikhwan-dawud-ibn-sulayman-al-baghdadi
  name:
    ar: صلح الإخوان لداود بن سليمان البغدادي
    en: Sulh al-Ikhwan li-Dawud ibn Sulayman al-Baghdadi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naht-hadid-al-batil-wa-barduhu
  name:
    ar: نحت حديد الباطل وبرده بأدلة الحق الذابة عن صاحب البردة
    en: Naht Hadid al-Batil wa-Barduhu bi-Adillat al-Haqq al-Dhabba an Sahib al-Burda
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - author
    - work: idah
      at: 2/628
      for:
        - name
        - author
  review:
    status: model-labelled
