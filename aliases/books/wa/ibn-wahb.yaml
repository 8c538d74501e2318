- id: jami-ibn-wahb
  name:
    ar: جامع ابن وهب
    en: Jami Ibn Wahb
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الجامع في الحديث
  editions:
    - shamela: 1380
      editor: مصطفى أبو الخير
      canonical: true
      reason: The larger of the two rows, which print different surviving parts.
    - shamela: 26865
      editor: رفعت فوزي
      publisher: دار الوفاء
      supplement: true
  ids:
    openiti: 0197IbnWahbQurashi.JamicFiHadith
  review:
    status: model-labelled

- id: al-qadar-ibn-wahb
  name:
    ar: القدر
    en: al-Qadar
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 153
      editor: الحفيان
      canonical: true
      reason: The largest of the rows.
    - shamela: 5604
      editor: العثيم
  ids:
    openiti: 0197IbnWahbQurashi.Qadar
  review:
    status: model-labelled

- id: muwatta-ibn-wahb
  name:
    ar: موطأ ابن وهب
    en: Muwatta Ibn Wahb
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12534
      editor: الصيني
      canonical: true
      reason: The largest of the rows.
    - shamela: 30522
      supplement: true
    - shamela: 30173
      publisher: دار الغرب
      supplement: true
  ids:
    openiti: 0197IbnWahbQurashi.MuwattaIbnWahb
  review:
    status: model-labelled

- id: tafsir-al-quran-min-al-jami
  name:
    ar: تفسير القرآن من الجامع
    en: Tafsir al-Qur'an min al-Jami
  genres:
    - tafsir
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - تفسير ابن وهب
  editions:
    - shamela: 37361
      editor: ميكلوش موراني
      publisher: دار الغرب الإسلامي
  relations:
    part-of:
      - jami-ibn-wahb
  ids:
    openiti: 0197IbnWahbQurashi.TafsirQuran
  review:
    status: model-labelled

- id: muwatta-ibn-wahb-al-saghir
  name:
    ar: موطأ ابن وهب الصغير
    en: Muwatta Ibn Wahb al-Saghir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 916
  review:
    status: model-labelled
