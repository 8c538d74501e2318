- id: mirat-al-wujud-wa-mirqat-al-shuhud
  name:
    ar: مرآة الوجود ومرقاة الشهود
    en: Mir'at al-Wujud wa-Mirqat al-Shuhud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/493
      for:
        - name
        - author
    - work: idah
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadib-al-mutamarridin-fi-haqq-al-abawayn
  name:
    ar: تأديب المتمردين في حق الأبوين
    en: Ta'dib al-Mutamarridin fi Haqq al-Abawayn
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/493
      for:
        - name
        - author
    - work: idah
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled
