- id: tuhfat-al-tullab-fi-ilm-al-hisab
  name:
    ar: تحفة الطلاب في علم الحساب
    en: Tuhfat al-Tullab fi Ilm al-Hisab
    translit: Tuḥfat al-ṭullāb fī ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/193
      for:
        - name
        - author
    - work: idah
      at: 1/253
      for:
        - name
        - author
    - work: kahhala
      at: 2/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-bahiyya-fi-al-usul-al-handasiyya
  name:
    ar: التحفة البهية في الأصول الهندسية
    en: al-Tuhfa al-Bahiyya fi al-Usul al-Handasiyya
    translit: al-Tuḥfah al-bahīyah fī al-uṣūl al-handasīyah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: idah
      at: 1/244
      for:
        - name
        - author
    - work: kahhala
      at: 2/196
      for:
        - name
        - author
  review:
    status: model-labelled
