- id: hidayat-al-qari-ila-tajwid-kalam-al-bari
  name:
    ar: هداية القاري إلى تجويد كلام الباري
    en: Hidayat al-Qari ila Tajwid Kalam al-Bari
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 22869
      publisher: مكتبة طيبة
      place: المدينة المنورة
      volumes: 2
  ids:
    openiti: 1409IbnSayyidCajamiMisri.HidayatQari
  review:
    status: model-labelled
