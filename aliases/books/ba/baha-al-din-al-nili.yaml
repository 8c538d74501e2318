- id: surur-ahl-al-iman
  name:
    ar: سرور أهل الإيمان في علامات ظهور صاحب الزمان
    en: Surur Ahl al-Iman fi Alamat Zuhur Sahib al-Zaman
    translit: Surūr ahl al-īmān fī ʻalāmāt ẓuhūr Ṣāḥib al-Zamān
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: idah
      at: 2/13
      for:
        - name
        - author
    - work: kahhala
      at: 7/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-al-radd
  name:
    ar: الإنصاف في الرد على صاحب الكشاف
    en: al-Insaf fi al-Radd ala Sahib al-Kashshaf
    translit: al-Inṣāf fī al-radd ʻalá ṣāḥib al-Kashshāf
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: idah
      at: 1/134
      for:
        - name
        - author
    - work: kahhala
      at: 7/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-misbah-li-ahl-al-salah
  name:
    ar: إيضاح المصباح لأهل الصلاح
    en: Idah al-Misbah li-Ahl al-Salah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: idah
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sultan-al-mufarrij-an-ahl-al-iman
  name:
    ar: السلطان المفرج عن أهل الإيمان
    en: al-Sultan al-Mufarrij an Ahl al-Iman
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: idah
      at: 2/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-fi-taazi-al-imam-al-shahid
  name:
    ar: الدر النضيد في تعازي الإمام الشهيد
    en: al-Durr al-Nadid fi Ta'azi al-Imam al-Shahid
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled
