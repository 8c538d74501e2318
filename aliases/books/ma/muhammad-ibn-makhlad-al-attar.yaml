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
  review:
    status: model-labelled
