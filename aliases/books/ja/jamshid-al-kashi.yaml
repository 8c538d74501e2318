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
