- id: hashiyat-al-sindi-ala-ibn-majah
  name:
    ar: حاشية السندي على سنن ابن ماجه
    en: Hashiyat al-Sindi ala Sunan Ibn Majah
    translit: Ḥāshiyat al-Sindī ʻalá Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - كفاية الحاجة في شرح سنن ابن ماجه
  editions:
    - shamela: 9810
      publisher: دار الجيل
      place: بيروت
  relations:
    gloss-on:
      - sunan-ibn-majah
  sources:
    - work: kahhala
      at: 7/62
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-al-nasai
  name:
    ar: حاشية السندي على سنن النسائي
    en: Hashiyat al-Sindi ala Sunan al-Nasa'i
    translit: Ḥāshiyat al-Sindī ʻalá Sunan al-Nasāʼī
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 522
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1406/1986
      volumes: 8
  relations:
    gloss-on:
      - sunan-al-nasai
  ids:
    openiti: 1138IbnCabdHadiNurDinSindi.HashiyaCalaNasai
  sources:
    - work: hadiyya
      at: 2/318
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-sunan-al-tirmidhi
  name:
    ar: حاشية السندي على سنن الترمذي
    en: Hashiyat al-Sindi ala Sunan al-Tirmidhi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1337
      editor: امتياز أحمد عبد الرؤوف الجمالي السندي وعبد الباقي إدريس السندي وعبد القادر عبد الله السندي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1442/2021
      volumes: 3
  relations:
    gloss-on:
      - sunan-al-tirmidhi
  sources:
    - work: hadiyya
      at: 2/318
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-wadud
  name:
    ar: فتح الودود في شرح سنن أبي داود
    en: Fath al-Wadud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 20591
      editor: محمد زكي الخولي
      publisher: مكتبة لينة
      place: دمنهور
      year: 1431/2010
      volumes: 4
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 1138IbnCabdHadiNurDinSindi.FathWadud
  sources:
    - work: hadiyya
      at: 2/318
      for:
        - author
    - work: kahhala
      at: 10/262
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-sahih-al-bukhari
  name:
    ar: حاشية السندي على صحيح البخاري
    en: Hashiyat al-Sindi ala Sahih al-Bukhari
    translit: Ḥāshiyat al-Sindī ʻalá Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    gloss-on:
      - sahih-al-bukhari
  sources:
    - work: tdv
      at: sindi-muhammed-b-abdulhadi
      for:
        - name
        - author
  review:
    status: model-labelled
