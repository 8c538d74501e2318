- id: hadith-hisham-ibn-ammar
  name:
    ar: حديث هشام بن عمار
    en: Hadith Hisham ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13112
      editor: عبد الله بن وكيل الشيخ
      publisher: دار إشبيليا
      year: 1419/1999
  ids:
    openiti: 0246HishamSulami.HadithHisham
  sources:
    - work: openiti
      at: 0246HishamSulami.HadithHisham
      for:
        - author
    - work: shamela
      at: "13112"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awali-malik-riwayat-hisham-ibn-ammar
  name:
    ar: عوالي مالك رواية هشام بن عمار
    en: Awali Malik Riwayat Hisham ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26754
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0246HishamSulami.CawaliMalik
  sources:
    - work: openiti
      at: 0246HishamSulami.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26754"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-li-hisham-ibn-ammar
  name:
    ar: فضائل القرآن لهشام بن عمار
    en: Fada'il al-Qur'an li-Hisham ibn Ammar
    translit: Faḍāʼil al-Qurʼān li-Hishām ibn ʻAmmār
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 13/149
      for:
        - name
        - author
    - work: tdv
      at: hisam-b-ammar
      for:
        - name
        - author
  review:
    status: model-labelled
