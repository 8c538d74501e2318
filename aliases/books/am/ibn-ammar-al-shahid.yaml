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
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0317IbnCammarShahid.CilalAhadith
  review:
    status: model-labelled
