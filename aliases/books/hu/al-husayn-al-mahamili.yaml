- id: amali-al-mahamili
  name:
    ar: أمالي المحاملي
    en: Amali al-Mahamili
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13081
      recension:
        ar: ابن يحيى البيع
        en: Ibn Yahya al-Bayyi'
      editor: إبراهيم القيسي
      publisher: المكتبة الإسلامية
      year: 1412
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26425
      recension:
        ar: ابن مهدي الفارسي
        en: Ibn Mahdi al-Farisi
      editor: حمدي عبد المجيد السلفي
      publisher: دار النوادر
      year: 1427/2006
      supplement: true
    - shamela: 26424
      recension:
        ar: ابن الصلت
        en: Ibn al-Salt
      editor: حمدي عبد المجيد السلفي
      publisher: دار النوادر
      year: 1427/2006
      supplement: true
  ids:
    openiti: 0330IbnIsmacilMahamili.Amali
  sources:
    - work: shamela
      at: "13081"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dua-al-husayn-al-mahamili
  name:
    ar: الدعاء
    en: al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8255
      editor: عمرو عبد المنعم
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1414
  ids:
    openiti: 0330IbnIsmacilMahamili.Duca
  sources:
    - work: kahhala
      at: 3/315
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salat-al-idayn-li-al-husayn-al-mahamili
  name:
    ar: صلاة العيدين للحسين المحاملي
    en: Salat al-Idayn li-l-Husayn al-Mahamili
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0330IbnIsmacilMahamili.SalatCidayn
  sources:
    - work: kahhala
      at: 3/315
      for:
        - name
        - author
    - work: openiti
      at: 0330IbnIsmacilMahamili.SalatCidayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-fi-al-fiqh-al-husayn-al-mahamili
  name:
    ar: السنن في الفقه للحسين المحاملي
    en: al-Sunan fi al-Fiqh li-l-Husayn al-Mahamili
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/315
      for:
        - name
        - author
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled
