- id: al-amali-li-al-makhladi
  name:
    ar: الأمالي للمخلدي
    en: al-Amali li-l-Makhladi
    translit: al-Amālī lil-Makhladī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0389Makhladi.Amali
  sources:
    - work: openiti
      at: 0389Makhladi.Amali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-li-al-makhladi
  name:
    ar: الفوائد للمخلدي
    en: al-Fawa'id li-l-Makhladi
    translit: al-Fawāʼid lil-Makhladī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0389Makhladi.Fawaid
  sources:
    - work: openiti
      at: 0389Makhladi.Fawaid
      for:
        - name
        - author
  review:
    status: model-labelled
