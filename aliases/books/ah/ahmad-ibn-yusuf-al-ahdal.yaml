- id: ianat-al-talib-fi-bidayat-ilm-al-faraid
  name:
    ar: إعانة الطالب في بداية علم الفرائض
    en: I'anat al-Talib fi Bidayat Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 96958
      editor: هاشم محمد علي بن حسين مهدي
      publisher: دار طوق النجاة
      year: 1427/2007
  review:
    status: model-labelled

- id: al-akhlaq-al-zakiyya-fi-adab-al-talib-al-mardiyya
  name:
    ar: الأخلاق الزكية في آداب الطالب المرضية
    en: al-Akhlaq al-Zakiyya fi Adab al-Talib al-Mardiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96879
      year: 1431/2010
  review:
    status: model-labelled

- id: tanbih-al-mumin-al-awwah
  name:
    ar: تنبيه المؤمن الأواه بفضائل لا إله إلا الله
    en: Tanbih al-Mu'min al-Awwah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96845
      editor: هاشم محمد علي بن حسين مهدي
      publisher: دار طوق النجاة
      year: 1427/2006
  review:
    status: model-labelled
