- id: bad-al-amali
  name:
    ar: بدء الأمالي
    en: Bad al-Amali
    translit: Badʼ al-amālī
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - قصيدة بدء الأمالي
      - قصيدة الأمالي
  translations:
    - language: tr
      title: Emâlî Kasidesi
  sources:
    - work: hadiyya
      at: 1/700
      for:
        - author
  review:
    status: model-labelled

- id: nisab-al-akhbar
  name:
    ar: نصاب الأخبار لتذكرة الأخيار
    en: Nisab al-Akhbar li-Tadhkirat al-Akhyar
    translit: Niṣāb al-akhbār li-tadhkirat al-akhyār
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1954
      for:
        - name
        - author
    - work: hadiyya
      at: 1/700
      for:
        - name
        - author
  review:
    status: model-labelled
