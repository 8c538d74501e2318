- id: ahadith-muqtabasa-min-al-arbain-al-musalsala
  name:
    ar: أحاديث مقتبسة من الأربعين المسلسلة
    en: Ahadith Muqtabasa min al-Arba'in al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30243
  ids:
    openiti: 0611IbnMufaddalMuqaddasi.AhadithMuqtabasa
  sources:
    - work: openiti
      at: 0611IbnMufaddalMuqaddasi.AhadithMuqtabasa
      for:
        - author
    - work: shamela
      at: "30243"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arbaun-hadithan
  name:
    ar: أربعون حديثا
    en: Arba'un Hadithan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10441
  ids:
    openiti: 0611IbnMufaddalMuqaddasi.Arbacuna
  sources:
    - work: openiti
      at: 0611IbnMufaddalMuqaddasi.Arbacuna
      for:
        - author
    - work: shamela
      at: "10441"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-ala-al-tabaqat
  name:
    ar: الأربعون على الطبقات
    en: al-Arba'un ala al-Tabaqat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26726
      publisher: مكتبة أضواء السلف
  sources:
    - work: kahhala
      at: 7/244
      for:
        - author
  review:
    status: model-labelled

- id: juz-fihi-turuq-hadith-abd-al-rahman-ibn-abi-layla
  name:
    ar: جزء فيه طرق حديث عبد الرحمن بن أبي ليلى عن كعب بن عجرة في الصلاة على النبي
    en: Juz fihi Turuq Hadith Abd al-Rahman ibn Abi Layla
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3981
      editor: حمد عبد الله كريم
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  ids:
    openiti: 0611IbnMufaddalMuqaddasi.JuzFihiTuruqCabdRahman
  sources:
    - work: openiti
      at: 0611IbnMufaddalMuqaddasi.JuzFihiTuruqCabdRahman
      for:
        - author
    - work: shamela
      at: "3981"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-fi-fadl-al-dua-wa-al-dain
  name:
    ar: الأربعين في فضل الدعاء والداعين
    en: al-Arba'in fi Fadl al-Du'a wa-l-Da'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29639
      editor: بدر بن عبد الله البدر
      publisher: دار ابن حزم
      place: بيروت
      year: 1414/1993
  sources:
    - work: shamela
      at: "29639"
      for:
        - author
  review:
    status: model-labelled

- id: tahqiq-al-jawab-amman-ujiza-lahu-ma-fatahu
  name:
    ar: تحقيق الجواب عمن أجيز له ما فاته من الكتاب
    en: Tahqiq al-Jawab Amman Ujiza Lahu ma Fatahu min al-Kitab
    translit: Taḥqīq al-jawāb ʻamman ujīza lahu mā fātahu min al-kitāb
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/704
      for:
        - name
        - author
    - work: idah
      at: 1/265
      for:
        - name
        - author
    - work: kahhala
      at: 7/244
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mufaddal
      for:
        - name
        - author
  review:
    status: model-labelled
