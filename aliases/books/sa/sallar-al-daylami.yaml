- id: al-marasim-al-alawiyya
  name:
    ar: المراسم العلوية
    en: al-Marasim al-Alawiyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-haqiqat-al-jawhar-wa-al-arad
  name:
    ar: التذكرة في حقيقة الجوهر والعرض
    en: al-Tadhkira fi Haqiqat al-Jawhar wa-l-Arad
    translit: al-Tadhkirah fī ḥaqīqat al-jawhar wa-al-ʻaraḍ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/380
      for:
        - author
    - work: idah
      at: 1/275
      for:
        - author
    - work: kahhala
      at: 4/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-fi-usul-al-fiqh-li-sallar-al-daylami
  name:
    ar: التقريب في أصول الفقه لسلار الديلمي
    en: al-Taqrib fi Usul al-Fiqh li-Sallar al-Daylami
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
    - work: idah
      at: 1/313
      for:
        - name
        - author
    - work: kahhala
      at: 4/235
      for:
        - author
  review:
    status: model-labelled
