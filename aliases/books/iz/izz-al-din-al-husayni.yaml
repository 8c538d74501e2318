- id: silat-al-takmila-li-wafayat-al-naqala
  name:
    ar: صلة التكملة لوفيات النقلة
    en: Silat al-Takmila li-Wafayat al-Naqala
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 173
  relations:
    continuation-of:
      - al-takmila-li-wafayat-al-naqala
  ids:
    openiti: 0695IbnMuhammadHusayni.SilatTakmilaLiWafayatNaqala
  review:
    status: model-labelled
