- id: al-jumal-al-zajjaji
  name:
    ar: الجمل في النحو
    en: al-Jumal fi al-Nahw
    translit: al-Jumal fī al-naḥw
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الجمل
  review:
    status: model-labelled

- id: al-idah-fi-ilal-al-nahw
  name:
    ar: الإيضاح في علل النحو
    en: al-Idah fi Ilal al-Nahw
  genres:
    - grammar
  prominence: 2
  aliases:
    english-title:
      - The Explanation of Linguistic Causes
  editions:
    - shamela: 143170
  ids:
    openiti: 0337IbnIshaqZajjaji.IdahCilalNahw
  review:
    status: model-labelled

- id: akhbar-abi-al-qasim-al-zajjaji
  name:
    ar: أخبار أبي القاسم الزجاجي
    en: Akhbar Abi al-Qasim al-Zajjaji
  genres:
    - literature
    - grammar
  prominence: 1
  editions:
    - shamela: 666
  ids:
    openiti: 0337IbnIshaqZajjaji.Akhbar
  review:
    status: model-labelled

- id: amali-al-zajjaji
  name:
    ar: أمالي الزجاجي
    en: Amali al-Zajjaji
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1336
      editor: عبد السلام هارون
      publisher: دار الجيل
  ids:
    openiti: 0337IbnIshaqZajjaji.Amali
  review:
    status: model-labelled

- id: ishtiqaq-asma-allah
  name:
    ar: اشتقاق أسماء الله
    en: Ishtiqaq Asma Allah
  genres:
    - philology
    - creed
  prominence: 2
  editions:
    - shamela: 14275
  ids:
    openiti: 0337IbnIshaqZajjaji.IshtiqaqAsmaAllah
  review:
    status: model-labelled

- id: al-lamat-al-zajjaji
  name:
    ar: اللامات
    en: al-Lamat
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6966
      editor: مازن المبارك
      publisher: دار الفكر
  ids:
    openiti: 0337IbnIshaqZajjaji.Lamat
  review:
    status: model-labelled

- id: huruf-al-maani-wa-al-sifat
  name:
    ar: حروف المعاني والصفات
    en: Huruf al-Ma'ani wa-l-Sifat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - حروف المعاني
  editions:
    - shamela: 6989
      editor: علي توفيق الحمد
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0337IbnIshaqZajjaji.HurufMacani
  review:
    status: model-labelled

- id: majalis-al-ulama
  name:
    ar: مجالس العلماء
    en: Majalis al-Ulama
  genres:
    - grammar
    - literature
  prominence: 2
  editions:
    - shamela: 26676
      editor: عبد السلام محمد هارون
      publisher: مكتبة الخانجي
  ids:
    openiti: 0337IbnIshaqZajjaji.MajalisCulama
  review:
    status: model-labelled
