- id: waqat-siffin
  name:
    ar: وقعة صفين
    en: Waq'at Siffin
    translit: Waqʻat Ṣiffīn
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Battle of Siffin
  sources:
    - work: hadiyya
      at: 2/490
      for:
        - author
    - work: kahhala
      at: 13/92
      for:
        - author
  review:
    status: model-labelled

- id: maqtal-hujr-ibn-adi-nasr-ibn-muzahim
  name:
    ar: مقتل حجر بن عدي لنصر بن مزاحم
    en: Maqtal Hujr ibn Adi li-Nasr ibn Muzahim
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/92
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqtal-al-husayn-ibn-ali-nasr-ibn-muzahim
  name:
    ar: مقتل الحسين بن علي لنصر بن مزاحم
    en: Maqtal al-Husayn ibn Ali li-Nasr ibn Muzahim
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/92
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
  review:
    status: model-labelled
