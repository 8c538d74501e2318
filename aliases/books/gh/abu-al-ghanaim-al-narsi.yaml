- id: thawab-qada-hawaij-al-ikhwan
  name:
    ar: ثواب قضاء حوائج الإخوان
    en: Thawab Qada Hawa'ij al-Ikhwan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6768
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  review:
    status: model-labelled

- id: fawaid-al-kufiyyin
  name:
    ar: فوائد الكوفيين
    en: Fawa'id al-Kufiyyin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26588
      editor: عبد الرحمن محمد شريف
      publisher: دار الضياء
  review:
    status: model-labelled
