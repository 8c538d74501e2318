- id: al-isharat-fi-ilm-al-ibarat
  name:
    ar: الإشارات في علم العبارات
    en: al-Isharat fi Ilm al-Ibarat
  genres:
    - other-sciences
  prominence: 2
  aliases:
    popular-name:
      - تفسير الأحلام لابن شاهين
  editions:
    - shamela: 9968
      publisher: دار الفكر
      place: بيروت
      volumes: 1
  ids:
    openiti: 0873IbnShahinZahiri.Isharat
  sources:
    - work: hadiyya
      at: 1/353
      for:
        - author
      says:
        name: الإشارات إلى علم العبارات
    - work: zirikli
      at: ابن شاهين
      for:
        - author
      says:
        name: الإشارات إلى علم العبارات
    - work: fihrist
      at: work_2208
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-kashf-al-mamalik-wa-bayan-al-turuq-wa-al-masalik
  name:
    ar: زبدة كشف الممالك وبيان الطرق والمسالك
    en: Zubdat Kashf al-Mamalik wa-Bayan al-Turuq wa-l-Masalik
    translit: Zubdat Kashf al-mamālik wa-bayān al-ṭuruq wa-al-masālik
  genres:
    - geography
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/953
      for:
        - author
    - work: hadiyya
      at: 1/353
      for:
        - author
    - work: kahhala
      at: 4/120
      for:
        - name
        - author
    - work: zirikli
      at: ابن شاهين
      for:
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-munir-fi-usul-al-tabir
  name:
    ar: الكوكب المنير في أصول التعبير
    en: al-Kawkab al-Munir fi Usul al-Ta'bir
    translit: al-Kawkab al-munīr fī uṣūl al-taʻbīr
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1523
      for:
        - name
        - author
    - work: hadiyya
      at: 1/354
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-fi-al-sira-al-mardiyya
  name:
    ar: الدرة المضية في السيرة المرضية
    en: al-Durra al-Mudiyya fi al-Sira al-Mardiyya
    translit: al-Durrah al-muḍīyah fī al-sīrah al-marḍīyah
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/353
      for:
        - author
    - work: idah
      at: 1/460
      for:
        - name
        - author
    - work: kahhala
      at: 4/120
      for:
        - author
  review:
    status: model-labelled

- id: al-munif-fi-al-insha-al-sharif
  name:
    ar: المنيف في الإنشاء الشريف
    en: al-Munif fi al-Insha al-Sharif
    translit: al-Munīf fī al-inshāʼ al-sharīf
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/354
      for:
        - name
        - author
    - work: idah
      at: 2/596
      for:
        - name
        - author
    - work: kahhala
      at: 4/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-fi-ikhtilaf-al-madhahib
  name:
    ar: المواهب في اختلاف المذاهب
    en: al-Mawahib fi Ikhtilaf al-Madhahib
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/120
      for:
        - name
        - author
    - work: hadiyya
      at: 1/354
      for:
        - name
        - author
  review:
    status: model-labelled
