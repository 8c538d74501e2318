- id: al-awail-abu-aruba-al-harrani
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5744
      editor: مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0318AbuCarubaHarrani.Awail
  sources:
    - work: shamela
      at: "5744"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-min-kitab-al-tabaqat
  name:
    ar: المنتقى من كتاب الطبقات
    en: al-Muntaqa min Kitab al-Tabaqat
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 8274
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1994 CE
  ids:
    openiti: 0318AbuCarubaHarrani.MuntaqaMinTabaqat
  sources:
    - work: kahhala
      at: 4/60
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-abi-aruba-bi-riwayat-al-antaki
  name:
    ar: جزء أبي عروبة برواية الأنطاكي
    en: Juz Abi Aruba bi-Riwayat al-Antaki
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - جزء أبي عروبة الحراني برواية الأنطاكي
      - جزء أبي عروبة الحراني
  editions:
    - shamela: 1288
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: مكتبة الرشد
      place: الرياض
  sources:
    - work: shamela
      at: "1288"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-abi-aruba-al-harrani
  name:
    ar: أحاديث أبي عروبة الحراني برواية أبي أحمد الحاكم
    en: Ahadith Abi Aruba al-Harrani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - جزء أبي عروبة الحراني برواية الحاكم
      - جزء أبي عروبة الحراني
  editions:
    - shamela: 13098
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: شركة الرياض
      place: الرياض
      year: 1419/1998
  sources:
    - work: shamela
      at: "13098"
      for:
        - name
        - author
  review:
    status: model-labelled
