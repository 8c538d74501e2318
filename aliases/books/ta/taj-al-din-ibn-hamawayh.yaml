- id: al-rihla-al-maghribiyya-li-taj-al-din-ibn-hamawayh
  name:
    ar: الرحلة المغربية لتاج الدين ابن حمويه
    en: al-Rihla al-Maghribiyya li-Taj al-Din Ibn Hamawayh
    translit: al-Riḥlah al-Maghribīyah li-Tāj al-Dīn Ibn Ḥamawayh
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: idah
      at: 1/551
      for:
        - name
        - author
    - work: kahhala
      at: 6/96
      for:
        - name
        - author
    - work: tdv
      at: ibn-hameveyh-taceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masalik-wa-al-mamalik-li-taj-al-din-ibn-hamawayh
  name:
    ar: المسالك والممالك لتاج الدين ابن حمويه
    en: al-Masalik wa-l-Mamalik li-Taj al-Din Ibn Hamawayh
    translit: al-Masālik wa-al-mamālik li-Tāj al-Dīn Ibn Ḥamawayh
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: idah
      at: 2/473
      for:
        - name
        - author
    - work: tdv
      at: ibn-hameveyh-taceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atf-al-dhayl
  name:
    ar: عطف الذيل
    en: Atf al-Dhayl
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: idah
      at: 2/102
      for:
        - name
        - author
    - work: tdv
      at: ibn-hameveyh-taceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-mulukiyya
  name:
    ar: السياسة الملوكية
    en: al-Siyasa al-Mulukiyya
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: idah
      at: 2/32
      for:
        - name
        - author
  review:
    status: model-labelled
