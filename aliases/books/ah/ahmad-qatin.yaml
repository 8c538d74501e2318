- id: tuhfat-al-ikhwan-fi-asanid-sahih-al-bukhari
  name:
    ar: تحفة الإخوان في أسانيد صحيح البخاري
    en: Tuhfat al-Ikhwan fi Asanid Sahih al-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/187
      for:
        - name
        - author
    - work: idah
      at: 1/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafahat-al-ghawali-bi-l-ahadith-al-awali
  name:
    ar: نفحات الغوالي بالأحاديث العوالي
    en: Nafahat al-Ghawali bi-l-Ahadith al-Awali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/187
      for:
        - name
        - author
    - work: idah
      at: 2/665
      for:
        - name
        - author
  review:
    status: model-labelled
