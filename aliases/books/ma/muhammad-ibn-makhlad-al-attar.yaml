- id: juz-abi-abd-allah-al-attar
  name:
    ar: جزء أبي عبد الله العطار
    en: Juz Abi Abd Allah al-Attar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30373
  ids:
    openiti: 0331IbnMukhalladCattar.Juz
  sources:
    - work: shamela
      at: "30373"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-ibn-makhlad-an-ibn-karama
  name:
    ar: حديث ابن مخلد عن ابن كرامة وغيره
    en: Hadith Ibn Makhlad an Ibn Karama
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26359
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1423/2003
  sources:
    - work: shamela
      at: "26359"
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-muhammad-ibn-makhlad
  name:
    ar: فوائد محمد بن مخلد
    en: Fawa'id Muhammad ibn Makhlad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1305
      editor: صلاح عايض الشلاحي
      publisher: مطبعة الفتح
  ids:
    openiti: 0331IbnMukhalladCattar.Fawaid
  sources:
    - work: zirikli
      at: العطار
      for:
        - author
    - work: shamela
      at: "1305"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-rawahu-al-akabir-an-malik
  name:
    ar: ما رواه الأكابر عن مالك
    en: Ma Rawahu al-Akabir an Malik
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1249
      editor: عواد الخلف
      publisher: مؤسسة الريان
      place: بيروت
      year: 1416
  sources:
    - work: zirikli
      at: العطار
      for:
        - name
        - author
    - work: shamela
      at: "1249"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-abi-abd-allah-al-attar
  name:
    ar: مجلس من أمالي أبي عبد الله العطار
    en: Majlis min Amali Abi Abd Allah al-Attar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29858
  ids:
    openiti: 0331IbnMukhalladCattar.Amali
  sources:
    - work: shamela
      at: "29858"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaqa-hadith-abi-abd-allah-muhammad-ibn-makhlad
  name:
    ar: منتقى حديث أبي عبد الله محمد بن مخلد
    en: Muntaqa Hadith Abi Abd Allah Muhammad ibn Makhlad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29859
  ids:
    openiti: 0331IbnMukhalladCattar.MuntaqaHadith
  sources:
    - work: openiti
      at: 0331IbnMukhalladCattar.MuntaqaHadith
      for:
        - author
    - work: shamela
      at: "29859"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-sibyan
  name:
    ar: أخبار الصبيان
    en: Akhbar al-Sibyan
    translit: Akhbār al-ṣibyān
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 12/9
      for:
        - name
        - author
    - work: tdv
      at: ibn-mahled-el-attar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-fi-al-fiqh-muhammad-ibn-makhlad-al-attar
  name:
    ar: السنن في الفقه لمحمد بن مخلد العطار
    en: al-Sunan fi al-Fiqh li-Muhammad ibn Makhlad al-Attar
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/9
      for:
        - name
        - author
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
  review:
    status: model-labelled
