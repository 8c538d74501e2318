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
      place: بيروت
      year: 1414/1993
  sources:
    - work: shamela
      at: "6768"
      for:
        - name
        - author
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
      year: 2004 CE
  sources:
    - work: shamela
      at: "26588"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-abu-al-ghanaim-al-narsi
  name:
    ar: معجم الشيوخ لأبي الغنائم النرسي
    en: Mu'jam al-Shuyukh li-Abi al-Ghana'im al-Narsi
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/66
      for:
        - name
        - author
    - work: hadiyya
      at: 2/83
      for:
        - name
        - author
  review:
    status: model-labelled
