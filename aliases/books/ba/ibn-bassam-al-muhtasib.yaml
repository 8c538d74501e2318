- id: nihayat-al-rutba-fi-talab-al-hisba-ibn-bassam-al-muhtasib
  name:
    ar: نهاية الرتبة في طلب الحسبة
    en: Nihayat al-Rutba fi Talab al-Hisba
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 36097
  ids:
    openiti: 0626IbnBassamMuhtasib.NihayatRutba
  review:
    status: model-labelled
