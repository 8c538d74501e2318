- id: al-risala-al-shafii
  name:
    ar: الرسالة
    en: al-Risala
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
  editions:
    - shamela: 8180
  review:
    status: model-labelled

- id: al-umm
  name:
    ar: الأم
    en: al-Umm
  genres:
    - shafii-fiqh
  prominence: 4
  editions:
    - shamela: 1655
  review:
    status: model-labelled

- id: musnad-al-shafii
  name:
    ar: مسند الشافعي
    en: Musnad al-Shafi'i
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
    - shamela: 9615
      recension:
        ar: ترتيب سنجر
        en: Tartib Sanjar
  review:
    status: model-labelled

- id: ikhtilaf-al-hadith
  name:
    ar: اختلاف الحديث
    en: Ikhtilaf al-Hadith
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
  review:
    status: model-labelled

- id: diwan-al-shafii
  name:
    ar: ديوان الشافعي
    en: Diwan al-Shafi'i
  genres:
    - poetry
  prominence: 4
  note: A later collection of the verse attributed to him.
  review:
    status: model-labelled
