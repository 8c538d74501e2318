- id: al-kafil-bi-al-wusul-ila-thamarat-al-usul
  name:
    ar: الكفيل بالوصول إلى ثمرات الأصول
    en: al-Kafil bi-l-Wusul ila Thamarat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30164
  review:
    status: model-labelled

- id: al-mutawari-ala-abwab-al-bukhari
  name:
    ar: المتواري على أبواب البخاري
    en: al-Mutawari ala Abwab al-Bukhari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - المتواري على تراجم أبواب البخاري
  editions:
    - shamela: 5772
      editor: صلاح الدين مقبول أحمد
      publisher: مكتبة المعلا
      place: الكويت
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0683IbnMunayyir.Mutawari
  sources:
    - work: hadiyya
      at: 1/714
      says:
        author: علي بن محمد ابن المنير
    - work: kahhala
      at: 7/234
      says:
        author: علي بن محمد ابن المنير
  review:
    status: model-labelled
