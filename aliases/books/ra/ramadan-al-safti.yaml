- id: kifayat-al-talib-li-ilm-al-waqt-wa-bughyat
  name:
    ar: كفاية الطالب لعلم الوقت وبغية الراغب في معرفة الدائر وفضله والسمت
    en: Kifayat al-Talib li-Ilm al-Waqt wa-Bughyat al-Raghib fi Ma'rifat al-Da'ir wa-Fadlihi wa-l-Samt
    translit: Kifāyat al-ṭālib li-ʻilm al-waqt wa-bughyat al-rāghib fī maʻrifat al-dāʼir wa-faḍlihi wa-al-samt
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 2/372
      for:
        - name
        - author
    - work: kahhala
      at: 4/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalam-al-maruf
  name:
    ar: الكلام المعروف في أعمال الكسوف والخسوف
    en: al-Kalam al-Ma'ruf fi A'mal al-Kusuf wa-l-Khusuf
    translit: al-Kalām al-maʻrūf fī aʻmāl al-kusūf wa-al-khusūf
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 2/375
      for:
        - name
        - author
    - work: kahhala
      at: 4/172
      for:
        - name
        - author
  review:
    status: model-labelled
