- id: tarikh-al-birzali
  name:
    ar: تاريخ البرزالي
    en: Tarikh al-Birzali
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - المقتفي لتاريخ أبي شامة
  editions:
    - shamela: 28
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1427/2006
      volumes: 4
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 1161
      editor: عبد الرحمن بن سليمان العثيمين وتركي بن فهد بن عبد الله آل سعود وبشار عواد معروف
      publisher: الآثار الشرقية
      place: عمّان
      year: 1440/2019
      volumes: 6
  sources:
    - work: kashf
      at: 1/287
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-abi-bakr-ibn-abd-al-daim
  name:
    ar: مشيخة أبي بكر بن عبد الدائم
    en: Mashyakhat Abi Bakr ibn Abd al-Da'im
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5724
      editor: إبراهيم صالح
      publisher: دار البشائر
      place: دمشق
      year: 1417/1997
  ids:
    openiti: 0739Birzali.Mashyakha
  sources:
    - work: openiti
      at: 0739Birzali.Mashyakha
      for:
        - author
    - work: shamela
      at: "5724"
      for:
        - author
  review:
    status: model-labelled

- id: mashyakhat-ibn-jamaa
  name:
    ar: مشيخة ابن جماعة
    en: Mashyakhat Ibn Jama'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30327
      editor: علم الدين القاسم بن محمد بن يوسف البرزالي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
      volumes: 2
  review:
    status: model-labelled

- id: al-arbaun-al-buldaniyya-li-alam-al-din-al-birzali
  name:
    ar: الأربعون البلدانية لعلم الدين البرزالي
    en: al-Arba'un al-Buldaniyya li-Alam al-Din al-Birzali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/124
      for:
        - name
        - author
  review:
    status: model-labelled
