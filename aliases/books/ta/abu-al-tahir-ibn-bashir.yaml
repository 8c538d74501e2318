- id: al-tanbih-ala-mabadi-al-tawjih
  name:
    ar: التنبيه على مبادئ التوجيه
    en: al-Tanbih ala Mabadi al-Tawjih
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 121378
      editor: محمد بلحسان
      publisher: دار ابن حزم
  ids:
    openiti: 0536AbuTahirTanukhi.Tanbih
  review:
    status: model-labelled
