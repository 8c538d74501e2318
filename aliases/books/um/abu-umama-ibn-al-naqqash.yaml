- id: al-sabiq-al-lahiq
  name:
    ar: السابق اللاحق
    en: al-Sabiq al-Lahiq
    translit: al-Sābiq al-lāḥiq
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/973
      for:
        - name
        - author
    - work: hadiyya
      at: 2/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-ahkam-al-sadira
  name:
    ar: إحكام الأحكام الصادرة من بين شفتي سيد الأنام
    en: Ihkam al-Ahkam al-Sadira min bayna Shafatay Sayyid al-Anam
    translit: Iḥkām al-aḥkām al-ṣādirah min bayna shafatay Sayyid al-anām
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/162
      for:
        - author
    - work: idah
      at: 1/34
      for:
        - author
    - work: tdv
      at: ibnun-nakkas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-al-rafii-abu-umama-ibn-al-naqqash
  name:
    ar: تخريج أحاديث الرافعي لأبي أمامة ابن النقاش
    en: Takhrij Ahadith al-Rafi'i li-Abi Umama Ibn al-Naqqash
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 11/25
      for:
        - name
        - author
    - work: hadiyya
      at: 2/162
      for:
        - name
        - author
  review:
    status: model-labelled
