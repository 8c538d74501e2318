- id: al-mulim-bi-shuyukh-al-bukhari-wa-muslim
  name:
    ar: المعلم بشيوخ البخاري ومسلم
    en: al-Mu'lim bi-Shuyukh al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17842
      editor: أبو عبد الرحمن عادل بن سعد
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0636IbnKhalfunAzdi.Muclim
  sources:
    - work: hadiyya
      at: 2/114
      for:
        - author
    - work: kahhala
      at: 9/61
      for:
        - author
  review:
    status: model-labelled

- id: asma-shuyukh-malik
  name:
    ar: أسماء شيوخ مالك
    en: Asma Shuyukh Malik
    translit: Asmāʼ shuyūkh Mālik
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0636IbnKhalfunAzdi.AsmaShuyukhMalik
  sources:
    - work: kahhala
      at: 9/61
      for:
        - name
        - author
    - work: tdv
      at: ibn-halfun
      for:
        - name
        - author
    - work: openiti
      at: 0636IbnKhalfunAzdi.AsmaShuyukhMalik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-fi-rijal-al-hadith
  name:
    ar: المنتقى في رجال الحديث
    en: al-Muntaqa fi Rijal al-Hadith
    translit: al-Muntaqá fī rijāl al-ḥadīth
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/114
      for:
        - name
        - author
    - work: idah
      at: 2/570
      for:
        - name
        - author
    - work: kahhala
      at: 9/61
      for:
        - name
        - author
    - work: tdv
      at: ibn-halfun
      for:
        - name
        - author
  review:
    status: model-labelled
