- id: ahkam-al-quran-ibn-al-faras
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 133357
      editor: طه بن علي بو سريح
      publisher: دار ابن حزم
      place: بيروت
      year: 1427/2006
      volumes: 3
  ids:
    openiti: 0597IbnFarasAndalusi.AhkamQuran
  sources:
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: kahhala
      at: 6/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-qada-ibn-al-faras
  name:
    ar: أدب القضاء لابن الفرس
    en: Adab al-Qada li-Ibn al-Faras
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/196
      for:
        - name
        - author
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: idah
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-al-khilaf-fi-al-nahw-ibn-al-faras
  name:
    ar: مسائل الخلاف في النحو لابن الفرس
    en: Masa'il al-Khilaf fi al-Nahw li-Ibn al-Faras
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/196
      for:
        - name
        - author
    - work: kashf
      at: 2/1669
      for:
        - name
        - author
  review:
    status: model-labelled
