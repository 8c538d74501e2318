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
  ids:
    openiti: 0204Shafici.Risala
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
      publisher: الفكر
  ids:
    openiti: 0204Shafici.Umm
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
      canonical: true
      reason: The collection in its transmitted order; the other rows are later arrangements by topic.
    - shamela: 21495
      recension:
        ar: ترتيب السندي
        en: Tartib al-Sindi
      publisher: دار الكتب العلمية
    - shamela: 9615
      recension:
        ar: ترتيب سنجر
        en: Tartib Sanjar
  ids:
    openiti: 0204Shafici.Musnad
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
      canonical: true
      reason: Printed at the end of al-Umm, from which it is usually cited.
    - shamela: 1021
      editor: عبد العزيز
  ids:
    openiti: 0204Shafici.IkhtilafHadith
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
  ids:
    openiti: 0204Shafici.JimacCilm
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
  ids:
    openiti: 0204Shafici.SunanMathura
  review:
    status: model-labelled

- id: diwan-al-shafii
  name:
    ar: ديوان الشافعي
    en: Diwan al-Shafi'i
    translit: Dīwān al-Shāfiʻī
  genres:
    - poetry
  prominence: 4
  ids:
    openiti: 0204Shafici.Diwan
  note: A later collection of the verse attributed to him.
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
      publisher: دار التدمرية
  ids:
    openiti: 0204Shafici.TafsirShafici
  review:
    status: model-labelled
