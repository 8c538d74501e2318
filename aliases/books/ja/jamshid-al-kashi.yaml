- id: miftah-al-hisab
  name:
    ar: مفتاح الحساب
    en: Miftah al-Hisab
    translit: Miftāḥ al-ḥisāb
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Key to Arithmetic
  translations:
    - language: ru
      title: Ключ арифметики
  sources:
    - work: kashf
      at: 2/1760
      for:
        - name
        - author
    - work: hadiyya
      at: 1/258
      for:
        - name
        - author
    - work: kahhala
      at: 3/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-muhitiyya
  name:
    ar: الرسالة المحيطية
    en: al-Risala al-Muhitiyya
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Treatise on the Circumference
  review:
    status: model-labelled

- id: al-zij-al-khaqani
  name:
    ar: الزيج الخاقاني
    en: al-Zij al-Khaqani
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-hadaiq
  name:
    ar: نزهة الحدائق
    en: Nuzhat al-Hada'iq
    translit: Nuzhat al-ḥadāʼiq
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    full-title:
      - نزهة الحدائق في كيفية صنعة الآلة المسماة بطبق المناطق
  sources:
    - work: kashf
      at: 2/1941
      for:
        - name
        - author
    - work: hadiyya
      at: 1/258
      for:
        - name
        - author
    - work: kahhala
      at: 3/158
      for:
        - name
        - author
    - work: tdv
      at: kasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sullam-al-sama
  name:
    ar: سلم السماء
    en: Sullam al-Sama
    translit: Sullam al-samāʼ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/997
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: kahhala
      at: 3/158
      for:
        - name
        - author
    - work: tdv
      at: kasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-watar-wa-al-jayb
  name:
    ar: رسالة الوتر والجيب
    en: Risalat al-Watar wa-l-Jayb
    translit: Risālat al-watar wa-al-jayb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/897
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: kahhala
      at: 3/158
      for:
        - name
        - author
    - work: tdv
      at: kasi
      for:
        - name
        - author
  review:
    status: model-labelled
