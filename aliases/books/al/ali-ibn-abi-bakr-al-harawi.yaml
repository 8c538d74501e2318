- id: al-isharat-ila-marifat-al-ziyarat
  name:
    ar: الإشارات إلى معرفة الزيارات
    en: al-Isharat ila Ma'rifat al-Ziyarat
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - A Lonely Wayfarer's Guide to Pilgrimage
  translations:
    - language: fr
      title: Guide des lieux de pèlerinage
  editions:
    - shamela: 10797
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1423
      volumes: 1
  sources:
    - work: kashf
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: kahhala
      at: 7/47
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحسن الهروي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-harawiyya
  name:
    ar: التذكرة الهروية في الحيل الحربية
    en: al-Tadhkira al-Harawiyya fi al-Hiyal al-Harbiyya
    translit: al-Tadhkirah al-Harawīyah fī al-ḥiyal al-ḥarbīyah
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: idah
      at: 1/278
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحسن الهروي
      for:
        - name
        - author
    - work: tdv
      at: herevi-ali-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khutab-al-harawiyya
  name:
    ar: الخطب الهروية
    en: al-Khutab al-Harawiyya
    translit: al-Khuṭab al-Harawīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/715
      for:
        - name
        - author
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: kahhala
      at: 7/47
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحسن الهروي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manazil-al-ard-dhat-al-tul-wa-al-ard
  name:
    ar: منازل الأرض ذات الطول والعرض
    en: Manazil al-Ard Dhat al-Tul wa-l-Ard
    translit: Manāzil al-arḍ dhāt al-ṭūl wa-al-ʻarḍ
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: kahhala
      at: 7/47
      for:
        - name
        - author
  review:
    status: model-labelled
