- id: fusul-kafiya-fi-hisab-al-takht-wa-al-mil
  name:
    ar: فصول كافية في حساب التخت والميل
    en: Fusul Kafiya fi Hisab al-Takht wa-l-Mil
    translit: Fuṣūl kāfiyah fī ḥisāb al-takht wa-al-mīl
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ebheri-eminuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-wasail
  name:
    ar: لوامع الوسائل في مطالع الرسائل
    en: Lawami al-Wasa'il fi Matali al-Rasa'il
    translit: Lawāmiʻ al-wasāʼil fī maṭāliʻ al-rasāʼil
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ebheri-eminuddin
      for:
        - name
        - author
  review:
    status: model-labelled
