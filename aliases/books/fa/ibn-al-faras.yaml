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
