- id: al-manahil-li-muhammad-al-mujahid-al-tabatabai
  name:
    ar: المناهل لمحمد المجاهد الطباطبائي
    en: al-Manahil li-Muhammad al-Mujahid al-Tabataba'i
    translit: al-Manāhil li-Muḥammad al-Mujāhid al-Ṭabāṭabāʼī
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/363
      for:
        - name
        - author
    - work: idah
      at: 2/565
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-usul
  name:
    ar: مفاتيح الأصول
    en: Mafatih al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/29
      for:
        - name
        - author
    - work: hadiyya
      at: 2/363
      for:
        - name
        - author
    - work: idah
      at: 2/520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasail-ila-al-najat
  name:
    ar: الوسائل إلى النجاة
    en: al-Wasa'il ila al-Najat
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/363
      for:
        - name
        - author
    - work: idah
      at: 2/704
      for:
        - name
        - author
  review:
    status: model-labelled
