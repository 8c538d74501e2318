- id: al-jarh-wa-al-tadil
  name:
    ar: الجرح والتعديل
    en: al-Jarh wa al-Ta'dil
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
  ids:
    openiti: 0327IbnAbiHatimRazi.JarhWaTacdil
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
  ids:
    openiti: 0327IbnAbiHatimRazi.Tafsir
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
  ids:
    openiti: 0327IbnAbiHatimRazi.CilalHadith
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
  ids:
    openiti: 0327IbnAbiHatimRazi.Marasil
  review:
    status: model-labelled

- id: adab-al-shafii-wa-manaqibuhu
  name:
    ar: آداب الشافعي ومناقبه
    en: Adab al-Shafi'i wa Manaqibuhu
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1485
      publisher: دار الكتب العلمية
  ids:
    openiti: 0327IbnAbiHatimRazi.AdabShafici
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
  relations:
    study-of:
      - al-tarikh-al-kabir-al-bukhari
  ids:
    openiti: 0327IbnAbiHatimRazi.BayanKhataBukhari
  review:
    status: model-labelled
