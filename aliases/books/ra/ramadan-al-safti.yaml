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

- id: bulugh-al-watar-fi-al-amal-bi-l-qamar
  name:
    ar: بلوغ الوطر في العمل بالقمر
    en: Bulugh al-Watar fi al-Amal bi-l-Qamar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghayahib-an-mushkilat-amal-al-kawakib
  name:
    ar: كشف الغياهب عن مشكلات أعمال الكواكب
    en: Kashf al-Ghayahib an Mushkilat A'mal al-Kawakib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 2/363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matali-al-budur-fi-al-darb-wa-l-qisma-wa-l-judhur
  name:
    ar: مطالع البدور في الضرب والقسمة والجذور
    en: Matali al-Budur fi al-Darb wa-l-Qisma wa-l-Judhur
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 2/497
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashf-al-zulal
  name:
    ar: رشف الزلال في معرفة استخراج قوس مكث الهلال
    en: Rashf al-Zulal fi Ma'rifat Istikhraj Qaws Makth al-Hilal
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
      at: 1/574
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-muhkam
  name:
    ar: القول المحكم في معرفة كسوف النير الأعظم
    en: al-Qawl al-Muhkam fi Ma'rifat Kusuf al-Nayyir al-A'zam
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
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nafs-bi-taqwim-al-shams
  name:
    ar: نزهة النفس بتقويم الشمس
    en: Nuzhat al-Nafs bi-Taqwim al-Shams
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
      at: 2/643
      for:
        - name
        - author
  review:
    status: model-labelled
