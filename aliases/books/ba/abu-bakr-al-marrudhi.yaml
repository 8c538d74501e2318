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
  ids:
    openiti: 0275AbuBakrMarrudhi.Warac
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
  ids:
    openiti: 0275AbuBakrMarrudhi.AkhbarShuyukh
  review:
    status: model-labelled
