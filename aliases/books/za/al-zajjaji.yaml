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
  sources:
    - work: kashf
      at: 1/603
      for:
        - name
        - author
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
      editor: مازن المبارك
      publisher: دار النفائس
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0337IbnIshaqZajjaji.IdahCilalNahw
  sources:
    - work: kahhala
      at: 5/124
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0337IbnIshaqZajjaji.Akhbar
      for:
        - author
    - work: shamela
      at: "666"
      for:
        - name
        - author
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
      place: بيروت
      year: 1407/1987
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
      editor: عبد الحسين المبارك
      publisher: مؤسسة الرسالة
      year: 1406/1986
  ids:
    openiti: 0337IbnIshaqZajjaji.IshtiqaqAsmaAllah
  sources:
    - work: openiti
      at: 0337IbnIshaqZajjaji.IshtiqaqAsmaAllah
      for:
        - author
    - work: shamela
      at: "14275"
      for:
        - name
        - author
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
      place: دمشق
      year: 1405/1985
  ids:
    openiti: 0337IbnIshaqZajjaji.Lamat
  sources:
    - work: kashf
      at: 2/1535
      for:
        - name
        - author
    - work: hadiyya
      at: 1/513
      for:
        - name
        - author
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
      place: بيروت
      year: 1984 CE
  ids:
    openiti: 0337IbnIshaqZajjaji.HurufMacani
  sources:
    - work: openiti
      at: 0337IbnIshaqZajjaji.HurufMacani
      for:
        - author
    - work: shamela
      at: "6989"
      for:
        - name
        - author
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
      place: القاهرة
  ids:
    openiti: 0337IbnIshaqZajjaji.MajalisCulama
  sources:
    - work: openiti
      at: 0337IbnIshaqZajjaji.MajalisCulama
      for:
        - author
    - work: shamela
      at: "26676"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtara-fi-al-qawafi
  name:
    ar: المخترع في القوافي
    en: al-Mukhtara fi al-Qawafi
    translit: al-Mukhtaraʻ fī al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1625
      for:
        - name
        - author
    - work: hadiyya
      at: 1/513
      for:
        - name
        - author
    - work: kahhala
      at: 5/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibdal-wa-al-muaqaba-wa-al-nazair
  name:
    ar: الإبدال والمعاقبة والنظائر
    en: al-Ibdal wa-l-Mu'aqaba wa-l-Naza'ir
    translit: al-Ibdāl wa-al-muʻāqabah wa-al-naẓāʼir
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0337IbnIshaqZajjaji.Ibdal
  sources:
    - work: openiti
      at: 0337IbnIshaqZajjaji.Ibdal
      for:
        - name
        - author
  review:
    status: model-labelled
