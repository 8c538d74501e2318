- id: al-durr-al-farid
  name:
    ar: الدر الفريد على الرصد الجديد
    en: al-Durr al-Farid ala al-Rasad al-Jadid
    translit: al-Durr al-farīd ʻalá al-raṣad al-jadīd
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/369
      for:
        - name
        - author
    - work: idah
      at: 1/446
      for:
        - name
        - author
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
    - work: tdv
      at: ridvan-el-feleki
      for:
        - name
        - author
    - work: fihrist
      at: work_1670
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-al-durar
  name:
    ar: طراز الدرر في رؤية الأهلة والعمل بالقمر
    en: Tiraz al-Durar fi Ru'yat al-Ahilla wa-l-Amal bi-l-Qamar
    translit: Ṭirāz al-durar fī ruʼyat al-ahillah wa-al-ʻamal bi-al-qamar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/369
      for:
        - name
        - author
    - work: idah
      at: 2/81
      for:
        - name
        - author
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
    - work: tdv
      at: ridvan-el-feleki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-mawahib
  name:
    ar: أسنى المواهب في تقويم الكواكب
    en: Asna al-Mawahib fi Taqwim al-Kawakib
    translit: Asná al-mawāhib fī taqwīm al-kawākib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/369
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
    - work: tdv
      at: ridvan-el-feleki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhara-al-lamia-wa-al-natija-al-jamia
  name:
    ar: الجوهرة اللامعة والنتيجة الجامعة
    en: al-Jawhara al-Lami'a wa-l-Natija al-Jami'a
    translit: al-Jawharah al-lāmiʻah wa-al-natījah al-jāmiʻah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/369
      for:
        - name
        - author
    - work: idah
      at: 1/386
      for:
        - author
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
    - work: tdv
      at: ridvan-el-feleki
      for:
        - name
        - author
  review:
    status: model-labelled
