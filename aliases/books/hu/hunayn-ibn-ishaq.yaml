- id: al-ashr-maqalat-fi-al-ayn
  name:
    ar: العشر مقالات في العين
    en: al-Ashr Maqalat fi al-Ayn
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - The Book of the Ten Treatises on the Eye
  sources:
    - work: kashf
      at: 2/1782
      for:
        - author
  review:
    status: model-labelled

- id: al-masail-fi-al-tibb
  name:
    ar: المسائل في الطب
    en: al-Masa'il fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Questions on Medicine for Scholars
  sources:
    - work: hadiyya
      at: 1/340
      for:
        - name
        - author
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: fihrist
      at: work_3632
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-hunayn-ibn-ishaq-ila-ali-ibn-yahya
  name:
    ar: رسالة حنين بن إسحاق إلى علي بن يحيى
    en: Risalat Hunayn ibn Ishaq ila Ali ibn Yahya
  genres:
    - bibliography
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: nawadir-al-falasifa-wa-al-hukama
  name:
    ar: نوادر الفلاسفة والحكماء
    en: Nawadir al-Falasifa wa-l-Hukama
    translit: Nawādir al-falāsifah wa-al-ḥukamāʼ
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1979
      for:
        - name
        - author
    - work: hadiyya
      at: 1/340
      for:
        - name
        - author
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: tdv
      at: huneyn-b-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
