- id: al-risala-al-shafii
  name:
    ar: الرسالة
    en: al-Risala
    translit: al-Risālah
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    popular-name:
      - رسالة الشافعي
      - الرسالة في أصول الفقه
    english-title:
      - The Epistle on Legal Theory
      - Treatise on the Foundations of Islamic Jurisprudence
    english-gloss:
      - Al-Shafi'i's Treatise on Legal Theory
  translations:
    - language: fr
      title: "La Risâla: les fondements du droit musulman"
  editions:
    - shamela: 8180
      editor: أحمد محمد شاكر
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1357/1938
  ids:
    openiti: 0204Shafici.Risala
  sources:
    - work: openiti
      at: 0204Shafici.Risala
      for:
        - author
    - work: shamela
      at: "8180"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umm
  name:
    ar: الأم
    en: al-Umm
    translit: al-Umm
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    english-gloss:
      - The Mother Book
      - The Exemplar
  translations:
    - language: id
      title: "Al-Umm: Kitab Induk"
  editions:
    - shamela: 1655
      publisher: دار الفكر
      place: بيروت
      volumes: 5
    - editor: رفعت فوزي عبد المطلب
      publisher: دار الوفاء
      place: المنصورة
      year: 1422/2001
      volumes: 11
  ids:
    openiti: 0204Shafici.Umm
  sources:
    - work: kashf
      at: 2/1397
      for:
        - name
        - author
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-al-shafii
  name:
    ar: مسند الشافعي
    en: Musnad al-Shafi'i
    translit: Musnad al-Shāfiʻī
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 9344
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1400
      canonical: true
      reason: The collection in its transmitted order; the other rows are later arrangements by topic.
    - shamela: 21495
      recension:
        ar: ترتيب السندي
        en: Tartib al-Sindi
      editor: السيد يوسف علي الزواوي الحسني والسيد عزت العطار الحسيني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1370/1951
      volumes: 2
    - shamela: 9615
      recension:
        ar: ترتيب سنجر
        en: Tartib Sanjar
      editor: ماهر ياسين فحل
      publisher: مؤسسة غراس
      place: الكويت
      year: 1425/2004
      volumes: 4
  ids:
    openiti: 0204Shafici.Musnad
  sources:
    - work: kashf
      at: 2/1683
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-hadith
  name:
    ar: اختلاف الحديث
    en: Ikhtilaf al-Hadith
    translit: Ikhtilāf al-ḥadīth
  genres:
    - hadith-sciences
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 9348
      publisher: دار الفكر
      place: بيروت
      volumes: 5
      canonical: true
      reason: Printed at the end of al-Umm, from which it is usually cited.
    - shamela: 1021
      editor: محمد أحمد عبد العزيز
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0204Shafici.IkhtilafHadith
  sources:
    - work: kashf
      at: 1/32
      for:
        - name
        - author
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
    - work: kahhala
      at: 9/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jima-al-ilm
  name:
    ar: جماع العلم
    en: Jima al-Ilm
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 3197
      publisher: دار الآثار
      year: 1423/2002
  ids:
    openiti: 0204Shafici.JimacCilm
  sources:
    - work: openiti
      at: 0204Shafici.JimacCilm
      for:
        - author
    - work: shamela
      at: "3197"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-al-mathura
  name:
    ar: السنن المأثورة
    en: al-Sunan al-Ma'thura
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - سنن الشافعي
  editions:
    - shamela: 13033
      editor: عبد المعطي أمين قلعجي
      publisher: دار المعرفة
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0204Shafici.SunanMathura
  sources:
    - work: openiti
      at: 0204Shafici.SunanMathura
      for:
        - author
  review:
    status: model-labelled

- id: diwan-al-shafii
  name:
    ar: ديوان الشافعي
    en: Diwan al-Shafi'i
    translit: Dīwān al-Shāfiʻī
  attribution: disputed
  attribution_note: It was collected long after al-Shafi'i, and much of the verse is also ascribed to others.
  genres:
    - poetry
  prominence: 4
  ids:
    openiti: 0204Shafici.Diwan
  review:
    status: model-labelled

- id: tafsir-al-imam-al-shafii
  name:
    ar: تفسير الإمام الشافعي
    en: Tafsir al-Imam al-Shafi'i
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الشافعي
  editions:
    - shamela: 9182
      editor: أحمد بن مصطفى الفران
      publisher: دار التدمرية
      volumes: 3
  ids:
    openiti: 0204Shafici.TafsirShafici
  sources:
    - work: openiti
      at: 0204Shafici.TafsirShafici
      for:
        - author
    - work: shamela
      at: "9182"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fiqh-al-akbar-li-al-shafii
  name:
    ar: الفقه الأكبر للشافعي
    en: al-Fiqh al-Akbar li-l-Shafi'i
    translit: al-Fiqh al-akbar lil-Shāfiʻī
  attribution: spurious
  attribution_note: Scholars hold it to be a later work that bears his name.
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
  review:
    status: model-labelled
