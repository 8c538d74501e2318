- id: jam-al-fawaid
  name:
    ar: جمع الفوائد من جامع الأصول ومجمع الزوائد
    en: Jam al-Fawa'id
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - جمع الفوائد
  editions:
    - shamela: 36446
      editor: أبو علي سليمان بن دريع
      publisher: مكتبة ابن كثير
      place: الكويت
      year: 1418/1998
      volumes: 4
  relations:
    selection-from:
      - jami-al-usul
      - majma-al-zawaid
  ids:
    openiti: 1094IbnSulaymanRudani.JamcFawaid
  sources:
    - work: idah
      at: 1/367
      for:
        - name
        - author
    - work: hadiyya
      at: 2/298
      for:
        - name
        - author
    - work: kahhala
      at: 11/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silat-al-khalaf
  name:
    ar: صلة الخلف بموصول السلف
    en: Silat al-Khalaf
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 26033
      editor: محمد حجي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 1094IbnSulaymanRudani.SilatKhalaf
  sources:
    - work: idah
      at: 2/70
      for:
        - name
        - author
    - work: hadiyya
      at: 2/298
      for:
        - author
    - work: kahhala
      at: 11/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-tullab
  name:
    ar: بهجة الطلاب في العمل بالأسطرلاب
    en: Bahjat al-Tullab fi al-Amal bi-l-Asturlab
    translit: Bahjat al-ṭullāb fī al-ʻamal bi-al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 11/221
      for:
        - name
        - author
    - work: tdv
      at: rudani
      for:
        - name
        - author
  review:
    status: model-labelled
