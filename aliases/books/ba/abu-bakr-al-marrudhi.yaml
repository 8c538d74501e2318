- id: al-wara-al-marrudhi
  name:
    ar: الورع
    en: al-Wara
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - الورع لأحمد بن حنبل
  editions:
    - shamela: 6785
      editor: سمير بن أمين الزهيري
      publisher: دار الصميعي
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0275AbuBakrMarrudhi.Warac
  sources:
    - work: shamela
      at: "6785"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-shuyukh-wa-akhlaquhum
  name:
    ar: أخبار الشيوخ وأخلاقهم
    en: Akhbar al-Shuyukh wa-Akhlaquhum
  genres:
    - piety
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9356
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0275AbuBakrMarrudhi.AkhbarShuyukh
  sources:
    - work: openiti
      at: 0275AbuBakrMarrudhi.AkhbarShuyukh
      for:
        - author
    - work: shamela
      at: "9356"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-bi-shawahid-al-hadith
  name:
    ar: السنن بشواهد الحديث
    en: al-Sunan bi-Shawahid al-Hadith
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 2/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled
