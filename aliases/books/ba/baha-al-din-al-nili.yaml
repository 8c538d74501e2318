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
