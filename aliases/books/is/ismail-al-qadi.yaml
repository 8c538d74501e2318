- id: fadl-al-salat-ala-al-nabi
  name:
    ar: فضل الصلاة على النبي
    en: Fadl al-Salat ala al-Nabi
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1462
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1397
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 684
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1977 CE
  ids:
    openiti: 0282IbnIshaqJahdami.FadlSalat
  sources:
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
    - work: kahhala
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-ismail-al-qadi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 6206
      editor: عامر حسن صبري
      publisher: دار ابن حزم
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0282IbnIshaqJahdami.AhkamQuran
  sources:
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
    - work: kahhala
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-ayyub-al-sakhtiyani
  name:
    ar: أحاديث أيوب السختياني
    en: Ahadith Ayyub al-Sakhtiyani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8474
      editor: سليمان بن عبد العزيز العريني
      publisher: مكتبة الرشد
      year: 1418/1998
      volumes: 1
  sources:
    - work: shamela
      at: "8474"
      for:
        - author
  review:
    status: model-labelled

- id: musnad-hadith-malik
  name:
    ar: مسند حديث مالك
    en: Musnad Hadith Malik
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - الجزء الخامس من مسند حديث مالك بن أنس
  editions:
    - shamela: 26440
      publisher: دار الغرب الإسلامي
      year: 2002 CE
  ids:
    openiti: 0282IbnIshaqJahdami.JuzMinHadithMalik
  sources:
    - work: shamela
      at: "26440"
      for:
        - author
  review:
    status: model-labelled

- id: maani-al-quran-li-ismail-al-qadi
  name:
    ar: معاني القرآن لإسماعيل القاضي
    en: Ma'ani al-Qur'an li-Isma'il al-Qadi
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 2/261
      for:
        - name
        - author
    - work: tdv
      at: cehdami
      for:
        - name
        - author
  review:
    status: model-labelled
