- id: al-ahadith-al-subaiyyat-al-alf
  name:
    ar: الأحاديث السباعيات الألف
    en: al-Ahadith al-Suba'iyyat al-Alf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10444
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.AhadithSubaciyyat
  review:
    status: model-labelled

- id: juz-tuhfat-id-al-fitr
  name:
    ar: جزء تحفة عيد الفطر
    en: Juz Tuhfat Id al-Fitr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 37610
      editor: عبد العزيز مختار إبراهيم
      publisher: جامعة الملك سعود
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.JuzTuhfatCidFitr
  review:
    status: model-labelled

- id: awali-malik-riwayat-zahir-ibn-tahir
  name:
    ar: عوالي مالك رواية زاهر بن طاهر الشحامي
    en: Awali Malik Riwayat Zahir ibn Tahir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26654
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.CawaliMalik
  review:
    status: model-labelled
