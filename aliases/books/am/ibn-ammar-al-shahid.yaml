- id: ilal-al-ahadith-fi-sahih-muslim
  name:
    ar: علل الأحاديث في صحيح مسلم
    en: Ilal al-Ahadith fi Sahih Muslim
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6049
      editor: علي بن حسن الحلبي
      publisher: دار الهجرة
      place: الرياض
      year: 1412/1991
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0317IbnCammarShahid.CilalAhadith
  sources:
    - work: kahhala
      at: 9/13
      for:
        - author
  review:
    status: model-labelled
