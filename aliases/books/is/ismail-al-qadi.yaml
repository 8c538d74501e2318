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
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 684
  ids:
    openiti: 0282IbnIshaqJahdami.FadlSalat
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
  ids:
    openiti: 0282IbnIshaqJahdami.AhkamQuran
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
  ids:
    openiti: 0282IbnIshaqJahdami.JuzMinHadithMalik
  review:
    status: model-labelled
