- id: shifa-al-uwam
  name:
    ar: شفاء الأوام
    en: Shifa al-Uwam
  genres:
    - zaydi-fiqh
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-marifat-rabb-al-alamin
  name:
    ar: العقد الثمين في معرفة رب العالمين
    en: al-Iqd al-Thamin fi Ma'rifat Rabb al-Alamin
    translit: al-ʻIqd al-thamīn fī maʻrifat Rabb al-ʻālamīn
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0662HusaynIbnBadrDin.CiqdThamin
  sources:
    - work: openiti
      at: 0662HusaynIbnBadrDin.CiqdThamin
      for:
        - name
        - author
  review:
    status: model-labelled
