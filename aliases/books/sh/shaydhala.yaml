- id: lawami-anwar-al-qulub
  name:
    ar: لوامع أنوار القلوب
    en: Lawami Anwar al-Qulub
    translit: Lawāmiʻ anwār al-qulūb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1568
      for:
        - name
        - author
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: kahhala
      at: 6/281
      for:
        - name
        - author
    - work: tdv
      at: seyzele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-uns-wa-maydan-al-furs
  name:
    ar: ديوان الأنس وميدان الفرس
    en: Diwan al-Uns wa-Maydan al-Furs
    translit: Dīwān al-uns wa-maydān al-furs
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/777
      for:
        - name
        - author
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: kahhala
      at: 6/281
      for:
        - name
        - author
    - work: tdv
      at: seyzele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-mushkilat-al-quran
  name:
    ar: البرهان في مشكلات القرآن
    en: al-Burhan fi Mushkilat al-Qur'an
    translit: al-Burhān fī mushkilāt al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: kahhala
      at: 6/281
      for:
        - name
        - author
    - work: tdv
      at: seyzele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masari-al-ushshaq-li-shaydhala
  name:
    ar: مصارع العشاق لشيذلة
    en: Masari al-Ushshaq li-Shaydhala
    translit: Maṣāriʻ al-ʻushshāq li-Shaydhalah
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/663
      for:
        - name
        - author
    - work: kahhala
      at: 6/281
      for:
        - name
        - author
    - work: tdv
      at: seyzele
      for:
        - name
        - author
  review:
    status: model-labelled
