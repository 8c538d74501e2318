- id: al-jarh-wa-al-tadil
  name:
    ar: الجرح والتعديل
    en: al-Jarh wa-l-Ta'dil
    translit: al-Jarḥ wa-al-taʻdīl
  genres:
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Criticism and Accreditation
      - Impugning and Validation
  editions:
    - shamela: 2170
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1371/1952
  ids:
    openiti: 0327IbnAbiHatimRazi.JarhWaTacdil
  sources:
    - work: kahhala
      at: 5/170
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حاتم الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ibn-abi-hatim
  name:
    ar: تفسير ابن أبي حاتم
    en: Tafsir Ibn Abi Hatim
    translit: Tafsīr Ibn Abī Ḥātim
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تفسير القرآن العظيم
    full-title:
      - تفسير القرآن العظيم مسندا عن رسول الله والصحابة والتابعين
  editions:
    - shamela: 8658
      editor: أسعد محمد الطيب
      publisher: مكتبة نزار مصطفى الباز
      year: 1419
  ids:
    openiti: 0327IbnAbiHatimRazi.Tafsir
  sources:
    - work: hadiyya
      at: 1/513
      for:
        - author
    - work: kahhala
      at: 5/170
      for:
        - author
  review:
    status: model-labelled

- id: ilal-ibn-abi-hatim
  name:
    ar: علل الحديث
    en: Ilal al-Hadith
    translit: ʻIlal al-ḥadīth
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
  editions:
    - shamela: 1350
      editor: الحميد
      publisher: مطابع الحميضي
      year: 1427/2006
      volumes: 7
  ids:
    openiti: 0327IbnAbiHatimRazi.CilalHadith
  sources:
    - work: hadiyya
      at: 1/513
      for:
        - author
    - work: zirikli
      at: ابن أبي حاتم الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marasil-ibn-abi-hatim
  name:
    ar: المراسيل
    en: al-Marasil
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6046
      editor: شكر الله نعمة الله قوجاني
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1397
      volumes: 1
  ids:
    openiti: 0327IbnAbiHatimRazi.Marasil
  sources:
    - work: zirikli
      at: ابن أبي حاتم الرازي
      for:
        - name
        - author
    - work: openiti
      at: 0327IbnAbiHatimRazi.Marasil
      for:
        - author
    - work: shamela
      at: "6046"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-shafii-wa-manaqibuhu
  name:
    ar: آداب الشافعي ومناقبه
    en: Adab al-Shafi'i wa-Manaqibuhu
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1485
      editor: عبد الغني عبد الخالق
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0327IbnAbiHatimRazi.AdabShafici
  sources:
    - work: hadiyya
      at: 1/513
      for:
        - author
    - work: zirikli
      at: ابن أبي حاتم الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-khata-al-bukhari-fi-tarikhihi
  name:
    ar: بيان خطأ البخاري في تاريخه
    en: Bayan Khata al-Bukhari fi Tarikhihi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1076
      editor: عبد الرحمن بن يحيى المعلمي اليماني
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
  relations:
    study-of:
      - al-tarikh-al-kabir-al-bukhari
  ids:
    openiti: 0327IbnAbiHatimRazi.BayanKhataBukhari
  sources:
    - work: openiti
      at: 0327IbnAbiHatimRazi.BayanKhataBukhari
      for:
        - author
    - work: shamela
      at: "1076"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-jahmiyya-li-ibn-abi-hatim
  name:
    ar: الرد على الجهمية لابن أبي حاتم
    en: al-Radd ala al-Jahmiyya li-Ibn Abi Hatim
    translit: al-Radd ʻalá al-Jahmīyah li-Ibn Abī Ḥātim
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/513
      for:
        - name
        - author
    - work: kahhala
      at: 5/170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-kubra-ibn-abi-hatim
  name:
    ar: الفوائد الكبرى لابن أبي حاتم
    en: al-Fawa'id al-Kubra li-Ibn Abi Hatim
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/513
      for:
        - name
        - author
    - work: idah
      at: 2/209
      for:
        - name
        - author
  review:
    status: model-labelled
