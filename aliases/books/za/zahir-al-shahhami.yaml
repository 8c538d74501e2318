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
      editor: محمد بن خرقي السحري اليمني
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.AhadithSubaciyyat
  sources:
    - work: openiti
      at: 0533IbnTahirAbuQasimShahhami.AhadithSubaciyyat
      for:
        - author
    - work: shamela
      at: "10444"
      for:
        - name
        - author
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
      year: 1429
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.JuzTuhfatCidFitr
  sources:
    - work: hadiyya
      at: 1/372
      for:
        - author
    - work: kahhala
      at: 4/179
      for:
        - author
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
      year: 1998 CE
  ids:
    openiti: 0533IbnTahirAbuQasimShahhami.CawaliMalik
  sources:
    - work: openiti
      at: 0533IbnTahirAbuQasimShahhami.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26654"
      for:
        - name
        - author
  review:
    status: model-labelled
