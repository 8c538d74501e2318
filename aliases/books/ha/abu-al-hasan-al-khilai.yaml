- id: al-khilaiyyat-abu-al-hasan-al-khilai
  name:
    ar: الخلعيات
    en: al-Khila'iyyat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - الفوائد المنتقاة الحسان للخلعي
  editions:
    - shamela: 10835
      recension:
        ar: السعدي
        en: al-Sa'di
      editor: أحمد بن الحسن بن الحسين الشيرازي
      canonical: true
      reason: The row under the title of the whole work; the others are its numbered parts.
    - shamela: 30592
      supplement: true
    - shamela: 30479
      supplement: true
    - shamela: 30480
      supplement: true
    - shamela: 30601
      supplement: true
    - shamela: 30482
      supplement: true
    - shamela: 30483
      supplement: true
    - shamela: 30484
      supplement: true
    - shamela: 30487
      supplement: true
    - shamela: 30488
      supplement: true
    - shamela: 30500
      supplement: true
    - shamela: 30502
      supplement: true
    - shamela: 30503
      supplement: true
    - shamela: 30504
      supplement: true
    - shamela: 30505
      supplement: true
    - shamela: 30506
      supplement: true
    - shamela: 30507
      supplement: true
    - shamela: 30515
      supplement: true
    - shamela: 30516
      supplement: true
    - shamela: 30519
      supplement: true
  ids:
    openiti: 0492AbuHasanKhulci.Khulciyyat
  sources:
    - work: kashf
      at: 1/587
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-hisan-al-sihah-wa-al-gharaib
  name:
    ar: الفوائد الحسان الصحاح والغرائب
    en: al-Fawa'id al-Hisan al-Sihah wa-l-Ghara'ib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29775
  ids:
    openiti: 0492AbuHasanKhulci.Fawaid
  sources:
    - work: shamela
      at: "29775"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-sufyan-ibn-uyayna-abu-al-hasan-al-khilai
  name:
    ar: حديث سفيان بن عيينة
    en: Hadith Sufyan ibn Uyayna
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29776
  ids:
    openiti: 0492AbuHasanKhulci.HadithSufyanIbnCuyayna
  sources:
    - work: openiti
      at: 0492AbuHasanKhulci.HadithSufyanIbnCuyayna
      for:
        - author
    - work: shamela
      at: "29776"
      for:
        - name
        - author
  review:
    status: model-labelled
